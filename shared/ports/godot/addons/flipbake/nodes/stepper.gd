@tool
extends RefCounted
## Moves one sprite on by a clock, for as long as it plays.
##
## Awake, it calls [method FlipbakeSprite2D.advance] on every frame. Asleep, it is called only when
## the next frame is due. It shows that frame and emits its signals, and leaves the player behind
## until something reads it. For anything harder, such as a hand-over, it takes one step awake.
## If the game takes the motion, a glider keeps it meanwhile.
## Sleeping only saves time: if it never slept, playback would be the same.

const Clock := preload("clock.gd")
const Glider := preload("glider.gd")
const Pace := preload("pace.gd")
const Playhead := preload("../player/playhead.gd")
const Poses := preload("../player/poses.gd")
const Span := preload("../player/span.gd")
const Ticks := preload("../player/ticks.gd")

## In the clock's ticks. Due times are floats, so a step that ends this near to one is taken awake.
const _MARGIN := 0.05
## Beyond these speeds the margin would not do.
const _SLOWEST := 0.01
const _FASTEST := 100.0
## A game that has changed a player is likely to do so again within this many steps.
const _RESTLESS_STEPS := 8

var clock: Clock
var player: FlipbakePlayer
## What draws each frame, while nothing else draws on the sprite or follows it. A sleeper then
## replaces the drawing itself. Otherwise it is empty.
var commands := []

# Every wake reads these, and mostly waits for memory. So they are copies, and lie together.
var _sprite: FlipbakeSprite2D
var _item: RID
## While asleep: what is on show, and the frame number past the end of its cycle.
var _frame: int
var _stride: int
var _turn_at: int
var _frame_lengths: PackedInt64Array
var _marker_counts: PackedInt32Array
## While asleep: that frame's end, and how far it may sleep, in ticks from where it fell asleep.
var _end: int
var _limit: int
## While asleep: the clock's time at tick 0, at each further tick, and just before the end.
var _origin: float
var _scale: float
var _due: float
var _slot := Clock.NO_SLOT
## While asleep, if the game takes the motion.
var _glider: Glider

## While asleep: what the end of a cycle and the markers need.
var _cycle: int
var _alternates: bool
var _frame_count: int
var _animation: StringName
var _skips_turns: bool
var _poses: Poses
var _moves: int
## While asleep: the pace, and what to add to its sums to get the position and the remainder.
var _pace: Pace
var _base_ticks: int
var _base_subticks: int

var _head: Playhead
## The last of the clock's steps that the playhead has had.
var _step: int
var _restless_until := 0


func _init(sprite: FlipbakeSprite2D, by: Clock) -> void:
	clock = by
	player = sprite.player
	_sprite = sprite
	_item = sprite.get_canvas_item()
	_head = player._head
	_step = clock.step
	player._on_read = _catch_up
	player._on_rouse = _on_player_roused
	clock.add_awake(self)


## For good. The clock drops it when it next comes by.
func stop() -> void:
	player._rouse()
	_sprite = null
	clock = null


## Returns whether it stays awake.
func step(delta: float) -> bool:
	if clock and _step < clock.step:
		_step += 1
		_sprite.advance(delta)
	if not clock:
		return false
	if _step < _restless_until or not _may_sleep():
		return true
	return not _fall_asleep()


## Returns the slot to wait in next. This runs for every frame that a sleeper shows, so it makes few
## calls, and avoids [code]or[/code], which costs more than a second [code]if[/code].
func wake(slot: int, now: float) -> int:
	if slot != _slot:
		return Clock.NO_SLOT
	if now - _due < 2.0 * _MARGIN:
		return slot if now < _due else _step_awake()
	var frame := _frame + _stride
	var ends_cycle := frame == _turn_at
	if ends_cycle:
		frame = _turn()
	_end += _frame_lengths[frame]
	if _end > _limit:
		return _step_awake()
	var due := _origin + _end * _scale
	if now >= due:
		return _step_awake()

	_due = due
	_slot = (int(due) >> Clock.SLOT_BITS) & Clock.LAST_SLOT
	if _glider:
		_glider.expect_showing(_frame_lengths[frame], _poses.motion(frame) * _stride)
	if frame != _frame:
		_frame = frame
		var drawing: Variant = commands[frame] if commands else null
		if drawing:
			RenderingServer.canvas_item_clear(_item)
			for command: Callable in drawing:
				command.call(_item)
		else:
			_sprite._redraw_pose()
		# By name, a signal is emitted in half the time.
		_sprite.emit_signal(&"frame_changed")
	if ends_cycle:
		if _slot != Clock.NO_SLOT or _head.moves == _moves:
			player.emit_signal(&"cycle_finished", _animation, _cycle - 1, 1)
	if _marker_counts[frame]:
		_emit_markers()
	return _slot


func _step_awake() -> int:
	player._rouse()
	_restless_until = 0
	return Clock.NO_SLOT


## Goes into the next cycle, and returns its first frame.
func _turn() -> int:
	_cycle += 1
	if not _alternates:
		return _turn_at - _stride * _frame_count
	_stride = -_stride
	_turn_at = _frame_count if _stride > 0 else -1
	return _frame + _stride if _skips_turns else _frame


## A handler can move the playhead only by rousing the player.
func _emit_markers() -> void:
	for marker: FlipbakeMarker in _poses.markers(_frame, _cycle):
		if _slot != Clock.NO_SLOT or _head.moves == _moves:
			player.emit_signal(&"marker", marker)


func _may_sleep() -> bool:
	if _head.markers_due or _head.complete_due:
		return false
	return not _head.queued or (_head.span.kind == Span.Kind.SHOWING and not _head.is_completed())


func _fall_asleep() -> bool:
	var rate := player._get_rate()
	var is_over := _head.is_completed() and _head.animation.next < 0
	if rate == 0.0 or (rate > 0.0 and is_over and _head.remainder == Ticks.FRESH_REMAINDER):
		rate = 0.0
		_due = INF
	elif rate < _SLOWEST or rate > _FASTEST or not _plan(rate):
		return false
	_pace = clock.take_pace(rate)
	_base_ticks = _head.position - _pace.ticks_after(_step)
	_base_subticks = _head.remainder - _pace.subticks_after(_step)
	_frame = _head.span.frame
	player._is_asleep = true
	if _head.contents.has_motion and _sprite._motion.is_wanted:
		_glider = Glider.new(_sprite, clock, _pace)
	return true


## Returns false if the next frame is as good as due.
func _plan(rate: float) -> bool:
	var timeline := _head.timeline
	var span := _head.span
	_scale = 1.0 / rate
	_origin = clock.now - _head.remainder * _scale / Ticks.SUBTICKS - _MARGIN
	_end = mini(span.end, timeline.last) - _head.position
	_due = _origin + _end * _scale
	if _due <= clock.now:
		return false

	_animation = _head.animation.name
	_poses = _head.poses
	_moves = _head.moves
	_cycle = span.cycle
	_stride = -1 if timeline.runs_backward(_cycle) else 1
	_frame_lengths = timeline.frame_lengths
	_frame_count = timeline.frame_count
	_turn_at = _frame_count if _stride > 0 else -1
	_alternates = timeline.alternates
	_skips_turns = timeline.cycle_length(1) < timeline.cycle_length(0)
	_marker_counts = _head.animation.marker_counts
	_limit = timeline.last - _head.position
	if span.kind != Span.Kind.SHOWING or _cycle < 0:
		_limit = _end
	elif timeline.gap > 0 or _head.queued:
		_limit = mini(_limit, timeline.cycle_end(_cycle) - _head.position)
	_slot = (int(_due) >> Clock.SLOT_BITS) & Clock.LAST_SLOT
	clock.add_sleeper(self, _slot)
	return true


func _catch_up() -> void:
	# While the clock goes round, a sleeper that is due has yet to have the step.
	var last := clock.step - int(clock.now >= _due)
	if last > _step:
		_step = last
		_head.skip(_position_after(last - 1), _position_after(last))
		_head.remainder = (_base_subticks + _pace.subticks_after(last)) % Ticks.SUBTICKS
		if _head.contents.has_motion and not _glider:
			_sprite._keep_motion(_head.motion)


func _position_after(number: int) -> int:
	@warning_ignore("integer_division")
	var carried := (_base_subticks + _pace.subticks_after(number)) / Ticks.SUBTICKS
	return _base_ticks + _pace.ticks_after(number) + carried


func _on_player_roused() -> void:
	_catch_up()
	player._is_asleep = false
	_sprite._shown_frame = _frame
	if _glider:
		if _step == clock.step:
			_glider.step()
		_glider.stop()
		_glider = null
	_slot = Clock.NO_SLOT
	_restless_until = _step + _RESTLESS_STEPS
	clock.release_pace(_pace)
	clock.add_awake(self)
