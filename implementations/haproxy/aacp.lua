-- What haproxy.cfg cannot express: type checks, loops, fetching and zlib. HAProxy reads all the JSON.
local zlib = require("zlib")

local function claim(txn, token, path, ...)
  return txn.c:jwt_payload_query(txn:get_var(token), path, ...)
end

-- A rule casts freely between strings, numbers and booleans. A query gives a boolean as an integer, and a number
-- as one only when asked to.
core.register_fetches("claim_type", function(txn, token, path)
  local plain = claim(txn, token, path)
  -- 2.6 gives nothing for an array, and 3.0 gives its text.
  if plain == "[]" or claim(txn, token, path .. "[0]") then return "array" end
  if plain == nil then return "none" end
  if type(plain) == "number" then return "boolean" end
  return type(claim(txn, token, path, "int"))
end)

core.register_fetches("array_holds", function(txn, token, path, wanted)
  local index = 0
  repeat
    local item = claim(txn, token, ("%s[%d]"):format(path, index))
    if item == wanted then return true end
    index = index + 1
  until item == nil
  return false
end)

core.register_action("fetch_list", { "http-req" }, function(txn)
  local headers = { accept = { "application/statuslist+jwt" } }
  local response = core.httpclient():get({ url = txn:get_var("txn.uri"), headers = headers, timeout = 5000 })
  if response.status == 200 then txn:set_var("txn.list", response.body) end
end)

local UNKNOWN = -1

-- Entries fill each byte from its lowest bit.
core.register_fetches("status", function(txn)
  local lst, bits, index = txn:get_var("txn.lst"), txn:get_var("txn.bits"), txn:get_var("txn.idx")
  -- With a window of 15 bits it accepts only zlib data, not gzip.
  local inflated, bytes, ended, used = pcall(zlib.inflate(15), lst)
  if not (inflated and ended and used == #lst) then return UNKNOWN end
  local byte = bytes:byte(index * bits // 8 + 1)
  return byte and (byte >> index * bits % 8) & ((1 << bits) - 1) or UNKNOWN
end)
