// The values at which an integer stops fitting into a common width. Each numeric field is tried on both sides of them.

export interface Width {
  /** Part of a case's id, so it never changes. */
  name: string;
  description: string;
  /** The smallest value that does not fit. */
  limit: bigint;
  /** A value that is stored in this width loses multiples of the limit. */
  wraps: boolean;
}

const binary = (bits: number): Width => ({
  name: `2p${bits}`,
  description: `2^${bits}`,
  limit: 2n ** BigInt(bits),
  wraps: bits % 8 === 0,
});

const decimal = (limit: bigint): Width => ({ name: `${limit}`, description: `${limit}`, limit, wraps: false });

export const WIDTHS: readonly Width[] = [
  ...[10n, 100n].map(decimal),
  ...[7, 8, 15, 16, 24, 31, 32, 53, 63, 64].map(binary),
];

export const widthsBetween = (lowest: number, highest = Number.POSITIVE_INFINITY) =>
  WIDTHS.filter(({ limit }) => lowest <= limit && limit <= highest);

/** A width that holds a time, in some unit. */
export interface TimeWidth extends Omit<Width, "limit"> {
  seconds: number;
}

function inUnit(unit: string, perSecond: bigint, widths: readonly Width[]): TimeWidth[] {
  return widths.map(({ name, description, limit, wraps }) => ({
    name: `${name}-${unit}`,
    description: `${description} ${unit}`,
    seconds: Number(limit / perSecond),
    wraps,
  }));
}

/** For the distance between two times. Widths of under an hour are left to the cases about each limit. */
export const DURATION_WIDTHS: readonly TimeWidth[] = [
  ...inUnit("s", 1n, widthsBetween(2 ** 15)),
  ...inUnit("ms", 10n ** 3n, [31, 32, 63, 64].map(binary)),
  ...inUnit("ns", 10n ** 9n, [63, 64].map(binary)),
].sort((one, other) => one.seconds - other.seconds);

const YEAR_10000 = 253_402_300_800;

/** The durations after which a date can still be written with a four-digit year. */
export const CALENDAR_WIDTHS = DURATION_WIDTHS.filter(({ seconds }) => seconds < YEAR_10000);

/** For a time since 1970. Each is named after its year: 2001, 2038, 2106, 2262, 2286 and 2554. */
export const DATE_WIDTHS: readonly TimeWidth[] = [
  ...CALENDAR_WIDTHS.filter(({ seconds }) => seconds >= 2 ** 31),
  ...inUnit("s", 1n, [10n ** 9n, 10n ** 10n].map(decimal)),
]
  .sort((one, other) => one.seconds - other.seconds)
  .map((width) => {
    const year = new Date(width.seconds * 1000).getUTCFullYear();
    return {
      ...width,
      name: `${year}`,
      description: `the moment in ${year} when the time reaches ${width.description}`,
    };
  });

/** An implementation may have a good reason to refuse a date after 2106, or a period of over a century. */
export const isDistantDate = ({ seconds }: TimeWidth) => seconds > 2 ** 32;
export const isOverCentury = ({ seconds }: TimeWidth) => seconds > 2 ** 31;
