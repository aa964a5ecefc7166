@tool
extends RefCounted
## Plays the sounds and effects of a sprite's markers.
##
## They go outside the character, so that they neither move nor die with it. They are internal
## children, so that a game which walks its own nodes does not meet them.

var _sprite: FlipbakeSprite2D
# Spawning is deferred, since a step can come while the parent is busy. Equal requests count once,
# or a long step would pile up a thousand.
var _requests := {}


func _init(sprite: FlipbakeSprite2D) -> void:
	_sprite = sprite


func request(event: FlipbakeMarker) -> void:
	if not _sprite.is_inside_tree():
		return
	if _requests.is_empty():
		_spawn_all.call_deferred()
	var place := _sprite.global_transform
	var stream := _sprite.sprite_set.get_sound(event.sound)
	if stream and _sprite.play_sounds:
		_requests[stream] = _spawn_sound.bind(stream, place.origin)
	var effect := event.effect
	if effect and _sprite.play_effects and _sprite.is_visible_in_tree():
		place *= Transform2D(deg_to_rad(effect.angle_degrees), effect.position)
		_requests[[effect.animation, effect.flip_x, place]] = _spawn_effect.bind(effect, place)


func _spawn_all() -> void:
	var spawns := _requests.values()
	_requests.clear()
	for spawn: Callable in spawns:
		if is_instance_valid(_sprite) and _sprite.is_inside_tree():
			spawn.call()


func _spawn_sound(stream: AudioStream, place: Vector2) -> void:
	var sound := AudioStreamPlayer2D.new()
	sound.stream = _without_loop(stream)
	sound.bus = _sprite.sound_bus
	sound.finished.connect(sound.queue_free)
	_add(sound, null, Transform2D(0.0, place))
	_sprite.sound_spawned.emit(sound)
	sound.play()


func _spawn_effect(effect: FlipbakeEffect, place: Transform2D) -> void:
	var sprite_set := _sprite.sprite_set
	# A handler of the marker may have changed the set.
	if not (sprite_set and sprite_set.has_animation(effect.animation)):
		return
	var node := FlipbakeSprite2D.new()
	node.sprite_set = sprite_set
	node.flip_h = effect.flip_x
	for slot: String in sprite_set.slots:
		node.player.wear(slot, _sprite.player.wearing(slot))
	# As in Flipbake's editor. An effect that spawned itself would never end.
	node.play_effects = false
	node.play_sounds = false
	if _sprite.speed_scale > 0.0:
		node.speed_scale = _sprite.speed_scale
	if _sprite.process_callback != FlipbakeSprite2D.ProcessCallback.MANUAL:
		node.process_callback = _sprite.process_callback
	node.texture_filter = _texture_filter_of(_sprite)
	node.z_index = _z_index_of(_sprite)
	node.z_as_relative = false
	node.light_mask = _sprite.light_mask
	node.visibility_layer = _sprite.visibility_layer
	node.play(effect.animation)
	if node.player.duration == INF:
		node.player.configure({repeat = 1 if node.player.timeline.options.style == "loop" else 2})
	node.animation_finished.connect(node.queue_free.unbind(1))
	node.animation_changed.connect(node.queue_free)
	_add(node, _sprite.effect_parent, place)
	_sprite.effect_spawned.emit(node)


func _add(node: Node2D, chosen_parent: Variant, place: Transform2D) -> void:
	var parent: Node
	if is_instance_valid(chosen_parent) and chosen_parent.is_inside_tree():
		parent = chosen_parent
	else:
		parent = _world_of(_sprite)
		node.top_level = true
	node.process_mode = _process_mode_of(_sprite)
	parent.add_child(node, false, Node.INTERNAL_MODE_BACK)
	node.global_transform = place
	node.reset_physics_interpolation()


# The highest ancestor that draws on the same canvas, and goes when the scene changes.
static func _world_of(node: Node) -> Node:
	var scene := node.get_tree().current_scene
	var ancestor := node.get_parent()
	while not (ancestor == scene or ancestor is CanvasLayer or ancestor is Viewport):
		ancestor = ancestor.get_parent()
	return ancestor


static func _process_mode_of(node: Node) -> Node.ProcessMode:
	while node.process_mode == Node.PROCESS_MODE_INHERIT and node.get_parent():
		node = node.get_parent()
	# A disabled sprite can still be advanced, and what it spawns must end.
	if node.process_mode == Node.PROCESS_MODE_DISABLED:
		return Node.PROCESS_MODE_PAUSABLE
	return node.process_mode


static func _texture_filter_of(item: CanvasItem) -> CanvasItem.TextureFilter:
	var parent := item.get_parent() as CanvasItem
	var inherits := item.texture_filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE
	return _texture_filter_of(parent) if parent and inherits else item.texture_filter


static func _z_index_of(item: CanvasItem) -> int:
	var parent := item.get_parent() as CanvasItem
	var inherits := item.z_as_relative and not item.top_level
	var sum := item.z_index + (_z_index_of(parent) if parent and inherits else 0)
	return clampi(sum, RenderingServer.CANVAS_ITEM_Z_MIN, RenderingServer.CANVAS_ITEM_Z_MAX)


# Godot's importer loops a sound whose file has loop points, and that would never finish.
static func _without_loop(stream: AudioStream) -> AudioStream:
	for property: StringName in [&"loop", &"loop_mode"]:
		if stream.get(property):
			stream = stream.duplicate()
			stream.set(property, 0)
	return stream
