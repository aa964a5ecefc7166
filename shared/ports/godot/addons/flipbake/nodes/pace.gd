@tool
extends RefCounted
## Adds up a clock's steps at one speed, to the same billionth of a tick as a player would.
##
## Equal steps are multiplied, so it has work only when their length changes.

const Ticks := preload("../player/ticks.gd")

var rate: float
## How many sleepers go at this pace.
var users := 0
## What the clock's latest step adds, and each one since `_since`. Read-only.
var step_ticks := 0
var step_subticks := 0

## The sums after the step `_since`, and what that step added.
var _since: int
var _ticks := 0
var _subticks := 0
var _earlier_ticks := 0
var _earlier_subticks := 0


func _init(speed: float, step: int, ms: float) -> void:
	rate = speed
	_since = step
	retime(step, ms)


## Every step after [param step] lasts [param ms].
func retime(step: int, ms: float) -> void:
	_ticks += (step - _since) * step_ticks
	_subticks += (step - _since) * step_subticks
	_since = step
	_earlier_ticks = step_ticks
	_earlier_subticks = step_subticks
	var distance := Ticks.distance_of(ms, rate)
	step_ticks = floori(distance)
	step_subticks = Ticks.subticks_of(distance)


## The sum of the whole ticks up to a step, which is at most two before the clock's latest.
func ticks_after(step: int) -> int:
	return _ticks + (step - _since) * (step_ticks if step >= _since else _earlier_ticks)


## The sum of the rest, which may come to many ticks.
func subticks_after(step: int) -> int:
	return _subticks + (step - _since) * (step_subticks if step >= _since else _earlier_subticks)
