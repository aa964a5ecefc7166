@tool
extends RefCounted
## Keeps a player's time: which animation plays, where it is, and what a step passes on its way.
##
## It trusts its arguments and calls no one. [FlipbakePlayer] checks them, and emits the signals.

const Contents := preload("../blob/contents.gd")
const Events := preload("events.gd")
const Motion := preload("motion.gd")
const Poses := preload("poses.gd")
const Reposition := preload("reposition.gd")
const Ring := preload("ring.gd")
const Span := preload("span.gd")
const Ticks := preload("ticks.gd")

var contents: Contents
var animation: FlipbakeAnimation
var overrides := {}
var timeline: FlipbakeTimeline
var position := 0
var remainder := Ticks.FRESH_REMAINDER
## The span that holds the position.
var span: Span
var queued: FlipbakeAnimation
## Whether the delay has been left, or rewound to 0, so that `fill` does not hide it.
var has_left_delay := false
## Whether the next forward step sends the markers, or the completion, at the position itself.
var markers_due := false
var complete_due := false
## Whether the playhead has played into a gap with an animation queued.
var waits_out_gap := false
## Rises whenever the playhead moves, which puts the unsent events of a step out of date.
var moves := 0
## Of the last step.
var motion := Vector2.ZERO

## The angle last asked for, or NAN, and the direction last shown, or -1.
var angle := NAN
var last_facing := -1
## The player's own, without the facing's.
var flips := 0
var poses: Poses

## The motion in each tick of the span. It is worked out when first needed.
var _velocity := Vector2.INF


func _init(of: Contents) -> void:
	contents = of
	start(of.initial, of.initial.timeline)


func is_completed() -> bool:
	return position == timeline.duration


func is_visible() -> bool:
	var fill: String = timeline.options.fill
	if is_completed():
		return fill == "both" or fill == "forwards"
	return has_left_delay or fill == "both" or fill == "backwards"


func is_queued_in_gap() -> bool:
	return queued != null and span.kind == Span.Kind.GAP


## Call it after changing the animation, the angle or the flips.
func choose_poses() -> void:
	poses = Poses.new(contents, animation, angle, last_facing, flips)
	_velocity = Vector2.INF
	if poses.direction >= 0:
		last_facing = poses.direction


## Makes an animation the current one, with no overrides and nothing queued.
func start(next: FlipbakeAnimation, on: FlipbakeTimeline, at := 0, with_markers := true) -> void:
	animation = next
	timeline = on
	overrides = {}
	queued = null
	has_left_delay = false
	jump(at, with_markers)
	choose_poses()


## Moves to another timeline, keeping [param frame] and the time spent in it.
func retime(to: FlipbakeTimeline, frame: int) -> void:
	var kept := Reposition.keep_frame(timeline, position, to, frame)
	var completes := kept == to.duration and (complete_due or not is_completed())
	# The delay, and a gap left of 0, hold a frame that has yet to start.
	var is_waiting := position < timeline.cycle_start(span.cycle)
	timeline = to
	jump(kept, markers_due or is_waiting)
	complete_due = completes


## Moves in any way but playing forward.
func jump(to: int, with_markers: bool) -> void:
	moves += 1
	_move_to(to, with_markers)


## Moves by a distance in ticks. Returns the events on the way, if there are any.
func step(distance: float) -> Events:
	var ticks := floori(distance)
	remainder += Ticks.subticks_of(distance)
	if remainder >= Ticks.SUBTICKS:
		remainder -= Ticks.SUBTICKS
		ticks += 1
	motion = Vector2.ZERO
	if ticks < 0:
		_rewind(ticks)
	elif ticks > 0:
		var is_due := markers_due or (queued != null and span.kind != Span.Kind.SHOWING)
		if is_due or position + ticks >= mini(span.end, timeline.last):
			return _advance(ticks)
		# Most steps stay within a frame.
		moves += 1
		position += ticks
		if contents.has_motion:
			if _velocity == Vector2.INF:
				_velocity = Motion.within(poses, timeline, span)
			motion = _velocity * ticks
	return null


## Catches up with steps whose events are already sent, and which passed no hand-over, delay or gap.
## The last of them started at [param from].
func skip(from: int, to: int) -> void:
	if to >= span.end and to != position:
		_move_to(to, false)
	position = to
	motion = Vector2.ZERO
	if contents.has_motion and from >= span.start:
		motion = Motion.within(poses, timeline, span) * (to - from)
	else:
		_add_motion(from, to)


## Markers can be due only where a showing starts.
func _move_to(to: int, with_markers: bool) -> void:
	position = to
	span = timeline.locate(to)
	_velocity = Vector2.INF
	has_left_delay = has_left_delay or span.kind != Span.Kind.DELAY
	markers_due = with_markers and span.kind == Span.Kind.SHOWING and to == span.start
	complete_due = false
	waits_out_gap = false


func _rewind(ticks: int) -> void:
	var to := maxi(position + ticks, timeline.first)
	if to == timeline.first:
		remainder = Ticks.FRESH_REMAINDER
	has_left_delay = has_left_delay or to <= 0
	_add_motion(position, to)
	jump(to, to == 0)


## Plays forward through any hand-overs.
func _advance(ticks: int) -> Events:
	var events := Events.new()
	var left := ticks
	while true:
		var stop := mini(timeline.duration, _hand_over_point())
		var to := mini(position + left, mini(stop, timeline.last))
		_add_motion(position, to)
		events.collect(poses, timeline, position, to, markers_due, to == stop)
		if to == timeline.duration and (position < to or complete_due):
			events.add_completion(animation.name)

		if to != stop or (not queued and animation.next < 0):
			if to == timeline.last:
				remainder = Ticks.FRESH_REMAINDER
			moves += int(to != position)
			_move_to(to, false)
			waits_out_gap = is_queued_in_gap()
			break
		var successor := queued if queued else contents.animations[animation.next]
		left = _fold_laps(successor, left - (to - position), events)
		start(successor, successor.timeline)
	return events


## Where the queued animation takes over: at once from a wait, and otherwise at the end of a cycle.
func _hand_over_point() -> int:
	if not queued:
		return FlipbakeTimeline.ENDLESS
	if span.kind != Span.Kind.SHOWING and not waits_out_gap:
		return position
	# An alternating animation is back at its start only after an odd cycle.
	var last_cycle := span.cycle | 1 if timeline.alternates else span.cycle
	return maxi(timeline.cycle_end(last_cycle), position)


## Skips the laps of a ring that are too many to play, and returns the ticks that are left.
func _fold_laps(entry: FlipbakeAnimation, ticks: int, events: Events) -> int:
	var ring := Ring.new(contents.animations, entry, ticks)
	if ring.folded_laps == 0:
		return ticks
	if ring.lap_cycles > 0:
		events.add_cycle(ring.last_animation, ring.last_cycle, ring.folded_laps * ring.lap_cycles)
	if contents.has_motion:
		# The first lap stands alone, because it may start in another facing than the rest.
		for times: int in [1, ring.folded_laps - 1]:
			for link: FlipbakeAnimation in ring.links:
				start(link, link.timeline)
				_add_motion(0, timeline.duration, times)
	return ticks - ring.folded_laps * ring.lap_ticks


func _add_motion(from: int, to: int, times := 1) -> void:
	if contents.has_motion:
		motion += Motion.between(poses, timeline, from, to) * times
