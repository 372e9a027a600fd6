package main

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
)

var uriForm = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]*:([\w.~:/?#\[\]@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})+$`)

// Used when a criterion states no confidence.
const highRiskConfidence = 0.95

type capability struct {
	ID       string
	HighRisk bool
}

type evalSet struct{ ID, Digest string }

type criterion struct {
	Capability          string
	MinSuccessRate      *float64
	MinRuns, Confidence float64
}

type profile struct {
	ID, Version, Environment                 string
	Capabilities                             []capability
	EvalSets                                 []evalSet
	Criteria                                 []criterion
	Invariants, BoundElements, InvalidatedBy []string
	Lifetime                                 float64
}

type evaluation struct {
	Profile                        struct{ ID, Version string }
	AgentConfigDigest, Environment string
	CompletedAt                    float64
	Results                        []struct {
		Capability      string
		EvalSet         evalSet
		Runs, Successes float64
		Violations      []string
	}
}

func (p profile) isComplete() bool {
	for _, capability := range p.Capabilities {
		judged := slices.ContainsFunc(p.Criteria, func(c criterion) bool { return c.Capability == capability.ID })
		if !judged || !uriForm.MatchString(capability.ID) {
			return false
		}
	}
	return uriForm.MatchString(p.ID) && versionForm.MatchString(p.Version) && p.Environment != "" && p.Lifetime >= 0 &&
		len(p.EvalSets) > 0 && p.Invariants != nil && len(p.BoundElements) > 0 && len(p.InvalidatedBy) > 0 &&
		!slices.ContainsFunc(p.EvalSets, func(s evalSet) bool { return s.ID == "" || s.Digest == "" }) &&
		!slices.ContainsFunc(p.Criteria, func(c criterion) bool { return c.MinSuccessRate == nil })
}

func (c criterion) isMet(highRisk bool, successes, runs float64) bool {
	// The one-sided Wilson bound, which for z = 0 is the observed rate.
	z := 0.0
	if c.Confidence > 0 || highRisk {
		z = math.Sqrt2 * math.Erfinv(2*cmp.Or(c.Confidence, highRiskConfidence)-1)
	}
	bound := (successes + z*z/2 - z*math.Sqrt(successes*(runs-successes)/runs+z*z/4)) / (runs + z*z)
	return runs > 0 && runs >= c.MinRuns && bound >= *c.MinSuccessRate
}

func (p profile) passes(wanted capability, e evaluation) bool {
	var successes, runs float64
	ran := map[evalSet]bool{}
	for _, result := range e.Results {
		if result.Capability == wanted.ID && slices.Contains(p.EvalSets, result.EvalSet) {
			ran[result.EvalSet] = true
			successes += result.Successes
			runs += result.Runs
		}
	}
	unmet := func(c criterion) bool { return c.Capability == wanted.ID && !c.isMet(wanted.HighRisk, successes, runs) }
	return !slices.ContainsFunc(p.EvalSets, func(s evalSet) bool { return !ran[s] }) && !slices.ContainsFunc(p.Criteria, unmet)
}

// judge returns the capabilities that passed, or the reason to certify none.
func (p profile) judge(e evaluation) ([]string, error) {
	if !p.isComplete() {
		return nil, errors.New("the profile is incomplete or malformed")
	}
	if e.Profile.ID != p.ID || e.Profile.Version != p.Version || e.Environment != p.Environment {
		return nil, errors.New("the evaluation is of another profile, version or environment")
	}
	for _, result := range e.Results {
		if result.Successes < 0 || result.Successes > result.Runs {
			return nil, errors.New("impossible counts")
		}
		if slices.ContainsFunc(result.Violations, func(name string) bool { return slices.Contains(p.Invariants, name) }) {
			return nil, errors.New("an invariant was broken")
		}
	}
	var passed []string
	for _, capability := range p.Capabilities {
		if p.passes(capability, e) {
			passed = append(passed, capability.ID)
		}
	}
	if passed == nil {
		return nil, errors.New("no capability passed")
	}
	return passed, nil
}
