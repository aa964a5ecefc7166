@tool
class_name FlipbakePlayer
extends RefCounted
## Plays one character from a [FlipbakeSpriteSet], exactly as Flipbake's editor shows it.
##
## It needs no node, and draws nothing. Times are in milliseconds, and lengths in pixels from the
## pivot. A call that is refused prints its cause, and changes only [member last_error].
## [codeblock]
## var player := FlipbakePlayer.new(preload("res://baked/hero.flipbin"))
## player.play(&"attack")
## player.update(250.0)
## var hit := player.box(&"hit")
## if hit:
##     print(hit.rect, hit.values.damage)
## [/codeblock]
## A step emits its signals in time order, once it is over. If a handler changes the animation, its
## options or the position, the step's later signals are dropped. Seeking and rewinding emit only
## [signal changed].

## A frame with a marker has started to show.
signal marker(event: FlipbakeMarker)
## A whole cycle has ended. [param count] is 1, unless a very long step folded that many into one.
signal cycle_finished(animation: StringName, cycle: int, count: int)
## An animation has reached its end.
signal animation_finished(animation: StringName)
# Tells a sprite that what is on show has changed, unless its clock has told it of the frame itself.
# It comes before the other signals of a step.
signal _look_changed

## Which way time runs.
enum Direction { FORWARD, BACKWARD }

## The names that [method face] takes: clockwise from the right, 45 degrees apart.
const FACINGS := _State.FACINGS

const _Options := preload("options.gd")
const _Outfit := preload("outfit.gd")
const _Playhead := preload("playhead.gd")
const _Reposition := preload("reposition.gd")
const _State := preload("state.gd")
const _Tables := preload("../blob/tables.gd")
const _Ticks := preload("ticks.gd")

## A finite factor, 0 or more. To rewind, set [member direction].
var speed := 1.0:
	set = _set_speed
## Which way [method update] moves. Which way the character looks is its [member facing].
var direction := Direction.FORWARD:
	set = _set_direction
## While [code]true[/code], [method update] does nothing.
var paused := false:
	set(value):
		if value != paused:
			_rouse()
			paused = value
## Mirrors the drawing, boxes, points, motion and effects from left to right, about the pivot.
var flip_x: bool:
	get:
		return _head.flips & _Tables.FLIP_X != 0
	set(value):
		_set_flip(_Tables.FLIP_X, value)
## As [member flip_x], from top to bottom.
var flip_y: bool:
	get:
		return _head.flips & _Tables.FLIP_Y != 0
	set(value):
		_set_flip(_Tables.FLIP_Y, value)
## Why a call was last refused. It stays until you set it to [code]null[/code].
var last_error: FlipbakeError

## The set that is played. Setting it calls [method swap].
var sprite_set: FlipbakeSpriteSet:
	get:
		return _sprite_set
	set(value):
		swap(value)
## The current animation. Setting it calls [method play].
var animation: StringName:
	get:
		return _head.animation.name
	set(value):
		play(value)
## The current animation's timeline, with any overrides. Read-only.
var timeline: FlipbakeTimeline:
	get:
		return _head.timeline
## The position on the timeline, to three decimals. Setting it calls [method seek].
var elapsed: float:
	get:
		return _Ticks.to_ms(_caught_up().position)
	set(value):
		seek(value)
## The timeline's length; [constant @GDScript.INF] for an endless animation. Read-only.
var duration: float:
	get:
		var ticks := _head.timeline.duration
		return INF if ticks == FlipbakeTimeline.ENDLESS else _Ticks.to_ms(ticks)
## The frame on show, from 0. Setting it calls [method seek_frame].
var frame: int:
	get:
		return _caught_up().span.frame
	set(value):
		seek_frame(value)
## The cycle, from 0; negative once an endless animation is rewound past 0. Read-only.
var cycle: int:
	get:
		return _caught_up().span.cycle
## Whether [member elapsed] equals [member duration]. Read-only.
var completed: bool:
	get:
		return _head.is_completed()
## [code]false[/code] where the option [code]fill[/code] hides the delay or the end. Read-only.
var visible: bool:
	get:
		return _head.is_visible()
## The facing on show; empty if the animation has none. Setting it calls [method face].
var facing: StringName:
	get:
		return "" if _head.poses.direction < 0 else FACINGS[_head.poses.direction]
	set(value):
		face(value)
## How far the last [method update] carried the character. Read-only.
var motion: Vector2:
	get:
		return _caught_up().motion
## One for the body, and one for each part that is worn, even where it is blank. Read-only.
var layer_count: int:
	get:
		return _outfit.layer_count()

var _sprite_set: FlipbakeSpriteSet
var _head: _Playhead
var _outfit: _Outfit
# What was on show when `changed` was last emitted.
var _look: Array
# While a sprite's clock lets the player sleep, `_head` lags behind. So a read of the position
# starts with `_caught_up`, and any change with `_rouse`.
var _is_asleep := false
var _on_read: Callable
var _on_rouse: Callable


## Starts at 0 in the set's initial animation. The set must not be empty.
func _init(from_set: FlipbakeSpriteSet) -> void:
	if not _accepts(_check_set(from_set)):
		return
	_follow(from_set)
	_head = _Playhead.new(from_set._contents)
	_outfit = _Outfit.new(_head.contents, {})
	_look = _get_look()


## Moves by [param ms] × [member speed] in the current [member direction], and emits the signals.
func update(ms: float) -> void:
	if not (ms >= 0.0 and ms < INF):
		_accepts(FlipbakeError.bad_argument("A step", "finite and 0 or more", ms))
		return
	if _is_asleep:
		_rouse()
	var span := _head.span
	var events := _head.step(_Ticks.distance_of(ms, _get_rate()))
	if _head.span == span:
		return
	var moves := _head.moves
	_announce()
	if events:
		for event: Array in events.signals:
			if _head.moves == moves:
				callv(&"emit_signal", event)


## Switches animation, and drops any overrides and the queue. It ignores the current animation, so
## it is safe to call on every frame.
## [br][param options] may hold those of [method configure], and these:
## [br]- [code]restart[/code]: starts even the current animation again.
## [br]- [code]keep_position[/code]: starts as far through the cycle as the old animation was.
## [codeblock]
## player.play(&"attack", { restart = true, repeat = 2 })
## [/codeblock]
func play(name: StringName, options := {}) -> void:
	var target := _find(name)
	if not target or (target == _head.animation and not options.get("restart")):
		return
	if not _accepts(_Options.check(options, ["restart", "keep_position"])):
		return
	var overrides := _Options.merge({}, options)
	var on := _timeline_of(target, overrides)
	if not on:
		return
	_rouse()
	if options.get("keep_position", false):
		var at := _Reposition.keep_share(_head.timeline, _head.position, on)
		_head.start(target, on, at, _head.markers_due and at == 0)
	else:
		_head.start(target, on)
	_head.overrides = overrides
	_head.remainder = _Ticks.FRESH_REMAINDER
	_announce()


## Switches animation when the cycle ends. The queue holds one, which comes before the baked next.
func queue(name: StringName) -> void:
	var target := _find(name)
	if target:
		_rouse()
		_head.queued = target
		_head.waits_out_gap = false


## Overrides time options until the animation changes or restarts, and keeps the frame on show.
## [br]- [code]order[/code]: [code]"forward"[/code] or [code]"reverse"[/code].
## [br]- [code]style[/code]: [code]"loop"[/code], [code]"pingpong"[/code] or [code]"mirror"[/code].
## [br]- [code]repeat[/code]: a number of cycles, or [constant @GDScript.INF].
## [br]- [code]repeat_for[/code]: in its place, how long to play after the delay.
## [br]- [code]delay[/code], [code]gap[/code]: the waits before the first cycle and between cycles.
## [br]- [code]fill[/code]: whether the sprite is [member visible] in the delay
## ([code]"backwards"[/code]), after the end ([code]"forwards"[/code]), [code]"both"[/code] or
## [code]"none"[/code].
func configure(options: Dictionary) -> void:
	if not _accepts(_Options.check(options)):
		return
	var overrides := _Options.merge(_head.overrides, options)
	var on := _timeline_of(_head.animation, overrides)
	if on:
		_rouse()
		_head.retime(on, frame)
		_head.overrides = overrides
		_announce()


## Continues in another set, such as a skin, with the same frame, overrides, queue and outfit. If it
## lacks the animation, its initial one starts. Pass [param new_frame] if the frame on show has
## another number there.
func swap(to_set: FlipbakeSpriteSet, new_frame: Variant = null) -> void:
	if not _accepts(_check_set(to_set)):
		return
	var current := to_set.get_animation_by_id(_head.animation.id)
	var initial := to_set._contents.initial
	var on := _timeline_of(current, _head.overrides) if current else initial.timeline
	if not on:
		return
	_rouse()
	_follow(to_set)
	_head.contents = to_set._contents
	_outfit = _Outfit.new(_head.contents, _outfit.choices)
	if current:
		_head.animation = current
		_head.queued = to_set.get_animation_by_id(_head.queued.id) if _head.queued else null
		_head.retime(on, clampi(frame if new_frame == null else new_frame, 0, on.frame_count - 1))
		_head.choose_poses()
	else:
		_head.start(initial, on)
	_announce()


## Goes to a position. A finite animation stays between 0 and its [member duration].
func seek(ms: float) -> void:
	if not is_finite(ms):
		_accepts(FlipbakeError.bad_argument("The position", "finite", ms))
		return
	var position := int(clampf(_Ticks.from_ms(ms), timeline.first, timeline.last))
	_rouse()
	_head.remainder = _Ticks.FRESH_REMAINDER
	_head.jump(position, position == 0)
	_announce()


## Goes to the start of the nearest showing of a frame. The next forward step emits its markers.
func seek_frame(index: int) -> void:
	var last := timeline.frame_count - 1
	if index < 0 or index > last:
		_accepts(FlipbakeError.bad_argument("The frame", "0 to %d" % last, index))
		return
	_rouse()
	_head.remainder = _Ticks.FRESH_REMAINDER
	_head.jump(_Reposition.nearest_showing(timeline, _head.position, index), true)
	_announce()


## Turns to the animation's facing that is nearest to one of [constant FACINGS]. It keeps the place
## in the cycle, and carries over to later animations.
func face(name: StringName) -> void:
	var eighths := FACINGS.find(String(name))
	if eighths < 0:
		_accepts(FlipbakeError.bad_argument("The facing", _Options.one_of(FACINGS), name))
	else:
		face_degrees(45.0 * eighths)


## As [method face], for an angle clockwise from the right.
func face_degrees(degrees: float) -> void:
	if not is_finite(degrees):
		_accepts(FlipbakeError.bad_argument("The angle", "finite", degrees))
	elif degrees != _head.angle:
		_rouse()
		_head.angle = degrees
		_head.choose_poses()
		_announce()


## As [method face], for a direction such as a velocity. A zero vector changes nothing.
func face_toward(vector: Vector2) -> void:
	if vector != Vector2.ZERO:
		# Vector2.angle has only 32 bits, which would break the tie on a diagonal.
		face_degrees(rad_to_deg(atan2(vector.y, vector.x)))


## Puts a part in a slot, or with [code]null[/code] empties it. It lasts across [method play] and
## [method swap].
func wear(slot: StringName, part: Variant) -> void:
	if _accepts(_outfit.check(slot, part)):
		_rouse()
		_outfit.choices[String(slot)] = null if part == null else str(part) as Variant
		_outfit = _Outfit.new(_head.contents, _outfit.choices)
		_announce()


## The name of the part in a slot, or [code]null[/code].
func wearing(slot: StringName) -> Variant:
	return _outfit.wearing(slot) if _accepts(_outfit.check(slot, null)) else null


## What to draw of the body alone.
func placement() -> FlipbakeLayer:
	return _head.poses.body(frame)


## What to draw of the body and the parts, from back to front.
func layers() -> Array[FlipbakeLayer]:
	return _outfit.layers(_head.poses, frame)


## One of the [method layers].
func layer(index: int) -> FlipbakeLayer:
	if index < 0 or index >= layer_count:
		_accepts(FlipbakeError.bad_argument("The layer", "0 to %d" % (layer_count - 1), index))
		return null
	return layers()[index]


## All of the frame's boxes of this name.
func boxes(name: StringName) -> Array[FlipbakeBox]:
	return _head.poses.boxes(frame, name)


## One of the frame's [method boxes] of this name, or [code]null[/code].
func box(name: StringName, index := 0) -> FlipbakeBox:
	var found := boxes(name)
	return found[index] if index >= 0 and index < found.size() else null


## How many boxes of this name the frame has.
func box_count(name: StringName) -> int:
	return boxes(name).size()


## The frame's point of this name, or [code]null[/code].
func point(name: StringName) -> FlipbakePoint:
	return _head.poses.point(frame, name)


## The frame's marker of this name, or [code]null[/code]. A long step can skip a frame, so connect
## to [signal marker] for those that matter.
func find_marker(name: StringName) -> FlipbakeMarker:
	for found: FlipbakeMarker in _head.poses.markers(frame, cycle):
		if found.name == name:
			return found
	return null


## Whether the frame on show lies in this window.
func in_window(name: StringName) -> bool:
	return _head.poses.in_window(frame, name)


## Where a box of this player meets one of [param other], with their pivots at the given places:
## the area in common and the values of this player's box, or [code]null[/code]. Boxes that only
## touch do not meet.
func overlap(
		name: StringName,
		at: Vector2,
		other: FlipbakePlayer,
		other_name: StringName,
		other_at: Vector2
) -> FlipbakeBox:
	for own: FlipbakeBox in boxes(name):
		own.rect.position += at
		for theirs: FlipbakeBox in other.boxes(other_name):
			theirs.rect.position += other_at
			var common := own.rect.intersection(theirs.rect)
			if common.has_area():
				own.rect = common
				return own
	return null


## The whole state apart from the set, for a saved game or a rollback. It survives JSON, and is the
## same in every Flipbake runtime.
func save() -> Dictionary:
	var state := _State.save_playhead(_caught_up())
	state.merge({"speed": speed, "direction": _State.DIRECTIONS[direction], "paused": paused})
	if not _outfit.choices.is_empty():
		state["outfit"] = _outfit.choices.duplicate()
	return state


## Takes on a state that any player of this set saved. From then on the two play alike. Returns
## [code]false[/code] if the state is malformed, or names an animation that the set lacks.
func restore(state: Dictionary) -> bool:
	if not _accepts(_State.check(state)):
		return false
	var target := _find(state.animation)
	if not target or (state.queued != null and not _find(state.queued)):
		return false
	var overrides := _State.restore_overrides(state.overrides)
	if not _accepts(_Options.check(overrides)):
		return false
	var on := _timeline_of(target, overrides)
	if not on:
		return false

	_rouse()
	speed = state.speed
	direction = _State.DIRECTIONS.find(str(state.direction)) as Direction
	paused = state.paused
	_outfit = _Outfit.new(_head.contents, state.get("outfit", {}))
	_State.restore_playhead(_head, state, on)
	_announce()
	return true


func _set_speed(value: float) -> void:
	if not (value >= 0.0 and value < INF):
		var rule := "finite and 0 or more (to rewind, set direction)"
		_accepts(FlipbakeError.bad_argument("speed", rule, value))
	elif value != speed:
		_rouse()
		speed = value


func _set_direction(value: Direction) -> void:
	if value != Direction.FORWARD and value != Direction.BACKWARD:
		_accepts(FlipbakeError.bad_argument("direction", "FORWARD or BACKWARD", value))
	elif value != direction:
		_rouse()
		direction = value


func _set_flip(bit: int, is_flipped: bool) -> void:
	if (_head.flips & bit != 0) != is_flipped:
		_rouse()
		_head.flips ^= bit
		_head.choose_poses()
		_announce()


# Keeps up with a set that is reloaded in place.
func _follow(new_set: FlipbakeSpriteSet) -> void:
	if new_set == _sprite_set:
		return
	if _sprite_set:
		_sprite_set.changed.disconnect(_on_set_changed)
	_sprite_set = new_set
	_sprite_set.changed.connect(_on_set_changed)


func _on_set_changed() -> void:
	if _sprite_set._contents != _head.contents:
		swap(_sprite_set)


func _find(name: StringName) -> FlipbakeAnimation:
	var found: FlipbakeAnimation = _head.contents.by_key.get(name)
	if not found:
		_accepts(_head.contents.unknown_animation(name))
	return found


func _timeline_of(target: FlipbakeAnimation, overrides: Dictionary) -> FlipbakeTimeline:
	var on := _Options.timeline_of(target, overrides)
	if on.is_too_long():
		_accepts(FlipbakeError.bad_argument("The duration", "within 2^53 ticks", "longer"))
		return null
	return on


func _check_set(candidate: FlipbakeSpriteSet) -> FlipbakeError:
	if candidate and not candidate.is_empty():
		return null
	return FlipbakeError.bad_argument("The set", "a loaded .flipbin file", "an empty one")


# Whether there is no error. Otherwise it reports the error.
func _accepts(error: FlipbakeError) -> bool:
	if error:
		last_error = error
		push_error(error)
	return error == null


func _get_rate() -> float:
	return 0.0 if paused else speed if direction == Direction.FORWARD else -speed


func _caught_up() -> _Playhead:
	if _is_asleep:
		_on_read.call()
	return _head


func _rouse() -> void:
	if _is_asleep:
		_on_rouse.call()
		_look = _get_look()


func _get_look() -> Array:
	var poses := _head.poses
	return [poses.animation, poses.direction, _head.flips, frame, visible, _outfit.parts]


func _announce() -> void:
	var look := _get_look()
	if look != _look:
		_look = look
		_look_changed.emit()
