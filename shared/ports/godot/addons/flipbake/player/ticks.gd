@tool
extends RefCounted
## Time is counted in whole ticks, so that the same steps reach the same frame in every runtime.

const PER_MS := 504.0
## What a step leaves of a tick is carried into the next, in billionths.
const SUBTICKS := 1_000_000_000
## Starting with half a tick rounds the position to the nearest one.
const FRESH_REMAINDER := 500_000_000
## A double holds every whole number up to this.
const MOST := 1 << 53


## The nearest tick, as a float, since it may be beyond an integer.
static func from_ms(ms: float) -> float:
	return round_up(ms * PER_MS)


## To three decimals, which name a tick exactly.
static func to_ms(ticks: int) -> float:
	return round_up(ticks / PER_MS * 1000.0) / 1000.0


## How far a step goes, in ticks. [param rate] is the speed, negated for a rewind.
static func distance_of(ms: float, rate: float) -> float:
	return clampf(ms * rate * PER_MS, -MOST, MOST)


## What a distance has beyond its floor.
static func subticks_of(distance: float) -> int:
	return int((distance - floorf(distance)) * SUBTICKS + 0.5)


## The nearest whole number. A tie goes up, where [method @GlobalScope.round] goes away from 0.
static func round_up(value: float) -> float:
	var whole := floorf(value)
	return whole + 1.0 if value - whole >= 0.5 else whole
