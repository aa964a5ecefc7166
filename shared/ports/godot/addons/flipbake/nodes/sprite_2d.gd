@tool
class_name FlipbakeSprite2D
extends Node2D
## Plays and draws a [FlipbakeSpriteSet], in the manner of [AnimatedSprite2D].
##
## The node's origin is the set's pivot. Add a [FlipbakeArea2D] as a child to follow a box, or a
## [FlipbakeMarker2D] to follow a point. Queues, windows and saving belong to its [member player].
## [codeblock]
## func _physics_process(_delta: float) -> void:
##     if Input.is_action_just_pressed(&"attack"):
##         hero.play(&"attack")
##     velocity = hero.take_velocity()
##     move_and_slide()
## [/codeblock]
## Sprites move on at the start of a frame, before any node processes it. A script that extends this
## one needs [code]@tool[/code], or the editor shows no frames and saves no parts.
## [br]Each of the set's slots is a property too, such as [code]parts/hair[/code]. It holds the name
## of a part, or is empty for none.

## A frame with a marker has started to show. A long step skips none.
signal marker(event: FlipbakeMarker)
## A whole cycle has ended. [param count] is 1, unless a very long step folded that many into one.
signal cycle_finished(animation: StringName, cycle: int, count: int)
## An animation has reached its end. The one that follows it may already be playing. For a method
## that takes no name, connect [code]queue_free.unbind(1)[/code] or its like.
signal animation_finished(animation: StringName)
## [member animation] has changed.
signal animation_changed
## [member frame] has changed.
signal frame_changed
## [member sprite_set] has changed, or a new bake has replaced its contents.
signal sprite_set_changed
## A marker's [param effect] has entered the tree.
signal effect_spawned(effect: FlipbakeSprite2D)
## A marker's [param sound] has entered the tree, and is about to play.
signal sound_spawned(sound: AudioStreamPlayer2D)
# Tells areas and markers that anything on show has changed, before the game hears of it.
signal _pose_changed

## What moves time on.
enum ProcessCallback {
	## Each physics frame, so that boxes and motion are the same at any frame rate.
	PHYSICS,
	## Each drawn frame. Physics can miss a box that shows for less than one of those.
	IDLE,
	## Only [method advance].
	MANUAL,
}

const _Clock := preload("clock.gd")
const _Drawing := preload("drawing.gd")
const _DropDown := preload("drop_down.gd")
const _Motion := preload("motion.gd")
const _Parts := preload("parts.gd")
const _Reloader := preload("reloader.gd")
const _Spawner := preload("spawner.gd")
const _Stepper := preload("stepper.gd")
# Godot 4.4 and later send this when the editor lets a suspended game run on.
const _NOTIFICATION_UNSUSPENDED := 9004

## A baked [code].flipbin[/code] file. Assign another, such as a skin, and the sprite keeps its
## place.
@export var sprite_set: FlipbakeSpriteSet:
	set = _set_sprite_set
## The current animation. Setting another goes to its start, and neither plays nor pauses.
@export var animation: StringName:
	get:
		return player.animation if player and _wanted_animation.is_empty() else _wanted_animation
	set(value):
		_set_animation(value)
## The animation to play when the node is ready.
@export var autoplay: StringName:
	set(value):
		autoplay = _DropDown.name_of(value, sprite_set.animation_names) if player else value
		update_configuration_warnings()
## The frame on show, from 0.
@export var frame: int:
	get:
		return player.frame if player and _wanted_animation.is_empty() else maxi(_wanted_frame, 0)
	set(value):
		_set_frame(value)
## The way to look, such as [code]left[/code] or [code]up-right[/code]. Each animation shows the
## nearest facing that it has, which is [member FlipbakePlayer.facing].
@export var facing: StringName:
	get = _get_facing, set = _set_facing
## Mirrors the drawing, boxes, points, motion and effects from left to right, about the pivot.
@export var flip_h: bool:
	get:
		return player.flip_x if player else flip_h
	set(value):
		flip_h = value
		if player:
			player.flip_x = value
## As [member flip_h], from top to bottom.
@export var flip_v: bool:
	get:
		return player.flip_y if player else flip_v
	set(value):
		flip_v = value
		if player:
			player.flip_y = value
## A factor on time. A negative one rewinds, which emits no markers and never finishes. To play
## backward with signals, call [method play_backwards].
@export var speed_scale := 1.0:
	get = _get_speed_scale, set = _set_speed_scale
## What moves time on.
@export var process_callback := ProcessCallback.PHYSICS:
	set(value):
		process_callback = value
		_update_stepping()
## Plays [member animation] over and over in the editor. It is not saved.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var preview := false:
	set = _set_preview

@export_group("Markers")
## Whether markers play their sounds. A sound rings out even if the sprite is freed.
@export var play_sounds := true
## The audio bus of those sounds.
@export var sound_bus := &"Master":
	set(value):
		sound_bus = _DropDown.name_of(value, _get_bus_names())
## Whether markers spawn their effects. An effect stays where it was spawned, plays to its own end,
## and frees itself.
@export var play_effects := true
## The node to put effects under, such as a y-sorted one. Without it, they are drawn in front.
@export var effect_parent: Node

## The playhead, or [code]null[/code] while there is no set. It lasts from one set to the next, and
## the node follows whatever you do with it. Read-only.
var player: FlipbakePlayer

var _playing := false
var _plays_backwards := false
# A scene sets properties in any order, so these wait until the player can take them.
var _wanted_animation: StringName
var _wanted_frame := -1
# As last signaled.
var _shown_animation: StringName
var _shown_frame := 0
var _previewed: StringName
# What `take_velocity` could not pass on while time stood still.
var _held_motion := Vector2.ZERO
var _parts := _Parts.new()
var _motion := _Motion.new()
var _spawner: _Spawner
var _stepper: _Stepper
var _is_in_tree := false


# A script that extends this one replaces `_ready` and `_draw`, but not `_notification`.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_DRAW:
			_draw_frame()
		NOTIFICATION_VISIBILITY_CHANGED, NOTIFICATION_CHILD_ORDER_CHANGED:
			if _stepper:
				_stepper.commands = []
		NOTIFICATION_ENTER_TREE:
			_Reloader.watch(sprite_set, self)
			_set_in_tree(true)
		NOTIFICATION_EXIT_TREE:
			_set_in_tree(false)
		NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED, _NOTIFICATION_UNSUSPENDED:
			_update_stepping()
		NOTIFICATION_READY:
			_start_autoplay()
		NOTIFICATION_EDITOR_PRE_SAVE:
			if preview:
				_rewind_preview()


func _get_property_list() -> Array[Dictionary]:
	return _parts.get_properties()


# Godot asks this and `_set` first about each of its own properties, such as the position.
func _get(property: StringName) -> Variant:
	return _parts.get_part(property) if property.begins_with(_Parts.PREFIX) else null


func _set(property: StringName, value: Variant) -> bool:
	if not property.begins_with(_Parts.PREFIX):
		return false
	_parts.set_part(property, value, _is_ready_in_game())
	update_configuration_warnings()
	return true


func _validate_property(property: Dictionary) -> void:
	match property.name:
		"sound_bus":
			_DropDown.offer(property, _get_bus_names())
		"animation", "autoplay" when player:
			_DropDown.offer(property, sprite_set.animation_names)
		"facing" when player:
			_DropDown.offer(property, sprite_set.facing_names)
		"frame" when player:
			property.hint = PROPERTY_HINT_RANGE
			property.hint_string = "0,%d,1" % (player.timeline.frame_count - 1)
			property.usage |= PROPERTY_USAGE_KEYING_INCREMENTS


func _get_configuration_warnings() -> PackedStringArray:
	if not player:
		return ["Drag a baked .flipbin file to Sprite Set to show its frames."]
	var warnings := _parts.get_warnings()
	for wanted: StringName in [_wanted_animation, autoplay]:
		if not wanted.is_empty() and not sprite_set.has_animation(wanted):
			warnings.append('The set has no animation "%s".' % wanted)
	return warnings


## Plays an animation, or with no name resumes the current one. The current one starts again only if
## it has finished. [param options] are those of [method FlipbakePlayer.play].
func play(name := &"", options := {}) -> void:
	if _start_playing(name, options) and _plays_backwards:
		_plays_backwards = false
		if not options.has("order"):
			_set_reversed(false)


## As [method play], from the last frame to the first, with its signals. An animation that is under
## way turns round where it is, and [method play] turns it again.
func play_backwards(name := &"") -> void:
	if _start_playing(name, {}):
		_plays_backwards = true
		_set_reversed(true)


## Holds the frame on show until [method play] is called.
func pause() -> void:
	_playing = false
	_update_stepping()


## Pauses, and goes back to the start of the animation.
func stop() -> void:
	pause()
	if player:
		player.seek(0.0)


## Whether an animation has been played, and has neither paused nor finished.
func is_playing() -> bool:
	return _playing and player != null and not player.paused and not _has_finished()


## Moves time on by [param delta] seconds × [member speed_scale], whether or not it is playing.
func advance(delta: float) -> void:
	if not player:
		return
	var stepped := player
	stepped.update(delta * 1000.0)
	if stepped._head.contents.has_motion:
		_keep_motion(stepped._head.motion)


## How far the animation has carried the character since the last call, in global coordinates. Call
## it on each physics frame, or each drawn one. Motion that is left for longer is dropped, so that a
## game can take that of some animations only.
## [codeblock]
## move_and_collide(hero.take_motion())
## [/codeblock]
func take_motion() -> Vector2:
	if not _motion.is_wanted and player:
		player._rouse()
	return _motion.take()


## [method take_motion] as a velocity, for [method CharacterBody2D.move_and_slide]. Unlike a
## division by the frame's delta, it is safe while [member Engine.time_scale] is 0.
func take_velocity() -> Vector2:
	var is_physics := Engine.is_in_physics_frame()
	var delta := get_physics_process_delta_time() if is_physics else get_process_delta_time()
	var distance := _held_motion + take_motion()
	_held_motion = Vector2.ZERO if delta > 0.0 else distance
	return distance / delta if delta > 0.0 else Vector2.ZERO


## The bounds of all that is drawn, in local coordinates.
func get_rect() -> Rect2:
	return _Drawing.bounds(player.layers()) if player and player.visible else Rect2()


# Returns whether the player has the animation.
func _start_playing(wanted: StringName, options: Dictionary) -> bool:
	_wanted_frame = -1
	if player and not wanted.is_empty() and not sprite_set.has_animation(wanted):
		player.play(wanted)  # It refuses, and names the cause.
		return false
	var was_playing := _playing
	_playing = true
	_update_stepping()
	if not player:
		_wanted_animation = animation if wanted.is_empty() else wanted
		return false
	_wanted_animation = &""
	player.paused = false
	# The player would ignore the options of an animation that is current but has yet to start.
	var is_unstarted := not was_playing and not options.is_empty() and player.elapsed == 0.0
	if is_unstarted or _has_finished():
		options = options.merged({restart = true})
	player.play(player.animation if wanted.is_empty() else wanted, options)
	return player != null


# Against the order that the current animation was baked in.
func _set_reversed(is_reversed: bool) -> void:
	var baked: String = sprite_set.get_animation(player.animation).timeline.options.order
	var order := "reverse" if (baked == "reverse") != is_reversed else "forward"
	if order == player.timeline.options.order:
		return
	if player.elapsed == 0.0:
		player.play(player.animation, {restart = true, order = order})
	else:
		player.configure({order = order})


func _has_finished() -> bool:
	return player.completed and speed_scale >= 0.0


# The one place that decides when `advance` is called.
func _update_stepping() -> void:
	var clock: _Clock = null
	var steps := _playing and player != null and _is_in_tree and can_process()
	if steps and process_callback != ProcessCallback.MANUAL:
		clock = _Clock.of(get_tree(), process_callback == ProcessCallback.PHYSICS)
	if _stepper and (_stepper.clock != clock or _stepper.player != player):
		_stepper.stop()
		_stepper = null
	if clock and not _stepper:
		_stepper = _Stepper.new(self, clock)


func _set_in_tree(value: bool) -> void:
	_is_in_tree = value
	_update_stepping()


func _keep_motion(distance: Vector2) -> void:
	var space := get_global_transform() if is_inside_tree() else get_transform()
	_motion.add(space.basis_xform(distance))


func _draw_frame() -> void:
	if not (player and player.visible):
		return
	var snaps := get_viewport().snap_2d_transforms_to_pixel
	var commands := _Drawing.commands_by_frame(player, snaps)
	var index := player.frame
	if commands[index] == null:
		commands[index] = _Drawing.commands_for(player.layers(), snaps)
	for command: Callable in commands[index]:
		command.call(get_canvas_item())
	var is_plain: bool = get_script() == FlipbakeSprite2D and draw.get_connections().is_empty()
	if _stepper and is_plain and _pose_changed.get_connections().is_empty():
		_stepper.commands = commands


func _redraw_pose() -> void:
	if _stepper:
		_stepper.commands = []
	queue_redraw()
	_pose_changed.emit()


# Until then, a name that the set lacks is kept for a later set, and is no error.
func _is_ready_in_game() -> bool:
	return is_node_ready() and not Engine.is_editor_hint()


func _start_autoplay() -> void:
	if player and _wanted_animation.is_empty():
		_wanted_frame = -1
	if Engine.is_editor_hint():
		return
	if player:
		for warning: String in _get_configuration_warnings():
			push_error("%s: %s" % [get_path(), warning])
		_wanted_animation = &""
	if _playing or autoplay.is_empty():
		return
	if not player or sprite_set.has_animation(autoplay):
		play(autoplay)


func _set_sprite_set(value: FlipbakeSpriteSet) -> void:
	if value == sprite_set:
		return
	if sprite_set:
		sprite_set.changed.disconnect(_take_sprite_set)
	sprite_set = value
	if value and not value.is_empty():
		if not player:
			_create_player()
		elif player.sprite_set != value:
			player.swap(value)
	elif player:
		_drop_player()
	if value:
		value.changed.connect(_take_sprite_set)
	if is_inside_tree():
		_Reloader.watch(value, self)
	_take_sprite_set()


func _take_sprite_set() -> void:
	if sprite_set and not sprite_set.is_empty() and not player:
		_create_player()
	_parts.dress(player)
	_take_wanted()
	_update_stepping()
	_show_pose()
	notify_property_list_changed()
	update_configuration_warnings()
	sprite_set_changed.emit()


func _create_player() -> void:
	var kept := _get_settings()
	player = FlipbakePlayer.new(sprite_set)
	for property: StringName in kept:
		set(property, kept[property])
	_connect_player(true)


func _drop_player() -> void:
	_wanted_frame = frame
	_wanted_animation = animation
	var kept := _get_settings()
	_connect_player(false)
	player = null
	for property: StringName in kept:
		set(property, kept[property])


# These live in the player while there is one.
func _get_settings() -> Dictionary:
	return {facing = facing, flip_h = flip_h, flip_v = flip_v, speed_scale = speed_scale}


func _connect_player(is_connecting: bool) -> void:
	var method := &"connect" if is_connecting else &"disconnect"
	player.call(method, &"_look_changed", _show_pose)
	player.call(method, &"marker", _relay_marker)
	player.call(method, &"cycle_finished", _relay_cycle_finished)
	player.call(method, &"animation_finished", _relay_animation_finished)


func _take_wanted() -> void:
	if not player:
		return
	var wanted := _wanted_animation
	var wanted_frame := _wanted_frame
	if not wanted.is_empty() and not sprite_set.has_animation(wanted) and not _is_ready_in_game():
		return
	_wanted_animation = &""
	if is_node_ready():
		_wanted_frame = -1
	if sprite_set.has_animation(wanted):
		player.play(wanted)
	if wanted_frame >= 0 and wanted_frame != player.frame:
		player.seek_frame(mini(wanted_frame, player.timeline.frame_count - 1))


func _set_animation(value: StringName) -> void:
	if player and not sprite_set.has_animation(value):
		value = _DropDown.name_of(value, sprite_set.animation_names)
		if value.is_empty():
			value = sprite_set.initial_animation
	_previewed = value
	if player and _is_ready_in_game():
		if _has_finished():
			pause()
		player.play(value)
		return
	_wanted_animation = value
	_take_wanted()
	notify_property_list_changed()
	update_configuration_warnings()


func _set_frame(value: int) -> void:
	if player and is_node_ready():
		if _has_finished():
			pause()
		player.seek_frame(clampi(value, 0, player.timeline.frame_count - 1))
	else:
		_wanted_frame = maxi(value, 0)
		_take_wanted()


func _get_facing() -> StringName:
	if not player:
		return facing
	var angle: Variant = player.save().angle
	return "" if angle == null else FlipbakePlayer.FACINGS[posmod(roundi(angle / 45.0), 8)]


func _set_facing(value: StringName) -> void:
	facing = value
	if not player:
		return
	if not value.is_empty():
		player.face(value)
	elif not _get_facing().is_empty():
		player.restore(player.save().merged({"angle": null, "facing": null}, true))


func _get_speed_scale() -> float:
	if not player:
		return speed_scale
	return player.speed if player.direction == FlipbakePlayer.Direction.FORWARD else -player.speed


func _set_speed_scale(value: float) -> void:
	speed_scale = value
	if player:
		player.speed = absf(value)
		if value < 0.0:
			player.direction = FlipbakePlayer.Direction.BACKWARD
		else:
			player.direction = FlipbakePlayer.Direction.FORWARD


func _get_bus_names() -> PackedStringArray:
	return PackedStringArray(range(AudioServer.bus_count).map(AudioServer.get_bus_name))


func _set_preview(value: bool) -> void:
	if value == preview:
		return
	preview = value
	if value:
		_previewed = animation
		_playing = true
		_update_stepping()
	else:
		pause()
		_rewind_preview()


# Leaves the properties as the user set them, whatever the preview has handed over to.
func _rewind_preview() -> void:
	if player and sprite_set.has_animation(_previewed):
		player.play(_previewed, {restart = true})


func _show_pose() -> void:
	if player and player.sprite_set != sprite_set:
		# The game has called `swap`. The setter comes back here.
		sprite_set = player.sprite_set
		return
	_redraw_pose()
	if animation != _shown_animation:
		_shown_animation = animation
		_motion.expect_taking()
		animation_changed.emit()
	if frame != _shown_frame:
		_shown_frame = frame
		frame_changed.emit()


func _relay_marker(event: FlipbakeMarker) -> void:
	if (event.effect or not event.sound.is_empty()) and not Engine.is_editor_hint():
		if not _spawner:
			_spawner = _Spawner.new(self)
		_spawner.request(event)
	marker.emit(event)


func _relay_cycle_finished(of: StringName, cycle: int, count: int) -> void:
	cycle_finished.emit(of, cycle, count)


func _relay_animation_finished(finished: StringName) -> void:
	if preview:
		_rewind_preview()
	animation_finished.emit(finished)
