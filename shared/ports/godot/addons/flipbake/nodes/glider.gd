@tool
extends RefCounted
## Keeps a sleeper's motion, step by step, for as long as the game takes it.
##
## A frame covers its distance evenly, so this needs no playhead. It rounds just as one does.

const Clock := preload("clock.gd")
const Motion := preload("motion.gd")
const Pace := preload("pace.gd")
const Span := preload("../player/span.gd")
const Ticks := preload("../player/ticks.gd")

var _sprite: FlipbakeSprite2D
var _motion: Motion
var _clock: Clock
var _pace: Pace
## The last of the clock's steps that it has had, and what that left of a tick.
var _step: int
var _remainder: int
## Of the showing that it is in: the ticks to its end, its length and its distance.
var _left := FlipbakeTimeline.ENDLESS
var _length := 1
var _distance := Vector2.ZERO
var _next_length: int
var _next_distance: Vector2


func _init(sprite: FlipbakeSprite2D, clock: Clock, pace: Pace) -> void:
	var head := sprite.player._head
	_sprite = sprite
	_motion = sprite._motion
	_clock = clock
	_pace = pace
	_step = clock.step
	_remainder = head.remainder
	if pace.rate > 0.0 and head.span.kind == Span.Kind.SHOWING:
		var stride := -1 if head.timeline.runs_backward(head.span.cycle) else 1
		_left = head.span.end - head.position
		_length = head.timeline.frame_lengths[head.span.frame]
		_distance = head.poses.motion(head.span.frame) * stride
	clock.add_awake(self)


## For good. The clock drops it when it next comes by.
func stop() -> void:
	_clock = null


## Call it before a step that goes into another showing.
func expect_showing(length: int, distance: Vector2) -> void:
	_next_length = length
	_next_distance = distance


## Takes the clock's latest step, unless it already has. Returns whether it needs the next.
func step(_delta := 0.0) -> bool:
	if not _clock or _step == _clock.step:
		return _clock != null
	_step += 1
	var ticks := _pace.step_ticks
	_remainder += _pace.step_subticks
	if _remainder >= Ticks.SUBTICKS:
		_remainder -= Ticks.SUBTICKS
		ticks += 1
	var moved := _distance / _length * ticks if ticks < _left else _cross(ticks)
	_left -= ticks
	if not _motion.add(_sprite.get_global_transform().basis_xform(moved)):
		_sprite.player._rouse()
	return true


func _cross(ticks: int) -> Vector2:
	var share := float(_left) / _length
	var next_share := float(ticks - _left) / _next_length
	var x := _distance.x * share + _next_distance.x * next_share
	var y := _distance.y * share + _next_distance.y * next_share
	_left += _next_length
	_length = _next_length
	_distance = _next_distance
	return Vector2(x, y)
