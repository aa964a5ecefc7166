extends Node
## Reports how the nodes behave, with the set of fighter.ts.

const HERO: FlipbakeSpriteSet = preload("res://baked/hero.flipbin")
const SLOW: FlipbakeSpriteSet = preload("res://slow/hero.flipbin")
const ODD_NAME := &"duck, then: roll"
const HAT := &"parts/hat%2Fcap%3A top"

var _stage: Node2D


func _ready() -> void:
	for scenario: Callable in [
		_no_set, _properties, _drop_downs, _controls, _signals, _skins, _clocks, _overlap, _trade,
		_point, _motion, _neglected_motion, _effects, _sounds, _preview, _extended, _reload,
		_backwards, _finished, _handlers, _second_blow,
	]:
		_stage = Node2D.new()
		await get_tree().process_frame
		add_child(_stage)
		Report.value(scenario.get_method().trim_prefix("_"), await scenario.call())
		_stage.free()
	Report.finish()


func _sprite(parent: Node = _stage, properties := {}) -> FlipbakeSprite2D:
	var sprite := FlipbakeSprite2D.new()
	sprite.sprite_set = HERO
	sprite.play_sounds = false
	sprite.play_effects = false
	for property: StringName in properties:
		sprite.set(property, properties[property])
	parent.add_child(sprite)
	return sprite


func _area(sprite: FlipbakeSprite2D, box: StringName) -> FlipbakeArea2D:
	var area := FlipbakeArea2D.new()
	area.box = box
	sprite.add_child(area)
	return area


func _frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame


func _rounded(vector: Vector2) -> Array:
	return [roundi(vector.x * 100) / 100.0, roundi(vector.y * 100) / 100.0]


func _no_set() -> Dictionary:
	var sprite := _sprite(_stage, {sprite_set = null, autoplay = &"walk", flip_h = true})
	var area := _area(sprite, &"hit")
	var point := FlipbakeMarker2D.new()
	sprite.add_child(point)
	sprite.advance(1.0)
	await _frames(2)
	var seen := {
		state = [sprite.is_playing(), sprite.take_motion().x, area.boxes.size(), point.has_point()],
		warnings = sprite._get_configuration_warnings() + point._get_configuration_warnings(),
	}
	sprite.sprite_set = FlipbakeSpriteSet.new()
	seen.is_empty_set_ignored = sprite.player == null
	sprite.sprite_set = HERO
	await _frames(7)
	seen.later = [sprite.animation, sprite.frame, sprite.player.flip_x]
	sprite.set(HAT, &"tall, red")
	sprite.sprite_set = null
	sprite.sprite_set = HERO
	seen.again = [sprite.animation, sprite.frame, sprite.player.flip_x, sprite.get(HAT)]
	return seen


func _state_of(sprite: FlipbakeSprite2D) -> Array:
	var player := sprite.player
	var facing: Variant = player.save().angle
	var hat: Variant = player.wearing(&"hat/cap: top")
	return [player.animation, player.frame, facing, player.flip_y, player.speed, hat]


func _properties() -> Dictionary:
	var values := {
		"sprite_set": HERO, "animation": ODD_NAME, "frame": 2, "facing": &"left", "flip_v": true,
		"speed_scale": 1.5, HAT: &"tall, red",
	}
	var orders := []
	var names := values.keys()
	for turn: int in 2 * names.size():
		names.push_back(names.pop_front())
		if turn == names.size():
			names.reverse()
		var loaded := FlipbakeSprite2D.new()
		for property: StringName in names:
			loaded.set(property, values[property])
		_stage.add_child(loaded)
		orders.append(_state_of(loaded))

	var sprite := _sprite()
	_area(sprite, &"hit").owner = sprite
	sprite.player.play(&"attack")
	sprite.player.seek_frame(1)
	sprite.player.face(&"up")
	sprite.player.flip_y = true
	sprite.player.speed = 0.0
	sprite.player.wear(&"hat/cap: top", null)
	var scene := PackedScene.new()
	scene.pack(sprite)
	ResourceSaver.save(scene, "user://saved.tscn")
	var saved: PackedScene = load("user://saved.tscn")
	var copies: Array[Node] = [sprite.duplicate(), saved.instantiate()]
	var copied := []
	for copy: FlipbakeSprite2D in copies:
		_stage.add_child(copy)
		await _frames(2)
		var area: FlipbakeArea2D = copy.get_child(0)
		var shape_count := area.get_shape_owners().size()
		copied.append(_state_of(copy) + [copy.player == sprite.player, shape_count])
	return {orders = orders, copies = copied}


func _drop_downs() -> Dictionary:
	var sprite := _sprite(_stage, {animation = &"attack"})
	var point := FlipbakeMarker2D.new()
	sprite.add_child(point)
	var hints := {}
	for node: Node in [sprite, _area(sprite, &"hit"), point]:
		for property: Dictionary in node.get_property_list():
			if property.hint == PROPERTY_HINT_ENUM_SUGGESTION or property.name == "frame":
				hints[property.name] = property.hint_string.split(",")
	sprite.animation = hints.animation[-1]
	sprite.autoplay = hints.autoplay[-1]
	sprite.set(HAT, hints[String(HAT)][-1])
	return {hints = hints, chosen = [sprite.animation, sprite.autoplay, sprite.get(HAT)]}


func _controls() -> Array:
	var sprite := _sprite()
	var seen := []
	for step: Callable in [
		func() -> void: pass,
		sprite.play.bind(ODD_NAME),
		sprite.play.bind(ODD_NAME),
		sprite.pause,
		sprite.play,
		sprite.play,
		sprite.play.bind(&"swim"),
		sprite.set.bind(&"speed_scale", -0.5),
		sprite.stop,
	]:
		step.call()
		await _frames(6)
		seen.append([sprite.player.elapsed, sprite.is_playing()])
	return seen


func _signals() -> Array:
	var sprite := _sprite()
	var heard := []
	sprite.play(&"attack", {repeat = 2})
	sprite.marker.connect(func(it: FlipbakeMarker) -> void: heard.append([it.name, it.cycle]))
	sprite.cycle_finished.connect(
			func(of: StringName, cycle: int, count: int) -> void: heard.append([of, cycle, count])
	)
	sprite.animation_finished.connect(func(of: StringName) -> void: heard.append(["finished", of]))
	sprite.animation_changed.connect(func() -> void: heard.append(["animation", sprite.animation]))
	sprite.frame_changed.connect(func() -> void: heard.append(["frame", sprite.frame]))
	sprite.advance(0.95)
	sprite.advance(0.01)
	return heard


func _skins() -> Array:
	var sprite := _sprite(_stage, {autoplay = &"walk", facing = &"left"})
	var player := sprite.player
	await _frames(9)
	sprite.sprite_set = SLOW
	var is_same := sprite.player == player
	var seen := [is_same, sprite.frame, player.elapsed, player.facing, sprite.is_playing()]
	player.swap(HERO)
	return seen + [sprite.sprite_set == HERO, player.elapsed]


## Each call is made on every frame, and gives the frames on show until the animation ends.
func _backwards() -> Array:
	var sprite := _sprite(_stage, {animation = ODD_NAME})
	var seen := []
	for turn: Array in [
		[sprite.play_backwards, 99],
		[sprite.play, 14],
		[sprite.play_backwards, 8],
		[sprite.play, 99],
		[sprite.stop, 1],
		[sprite.play.bind(ODD_NAME, {order = "reverse"}), 99],
	]:
		var shown := {}
		for _frame: int in turn[1]:
			turn[0].call()
			await _frames(1)
			shown[sprite.frame] = true
			if not sprite.is_playing():
				break
		seen.append(shown.keys())
	return seen


func _finished() -> Array:
	var seen := []
	for change: Array in [[&"frame", 0], [&"animation", &"walk"]]:
		var sprite := _sprite(_stage, {autoplay = ODD_NAME})
		seen.append(await sprite.animation_finished)
		sprite.set(change[0], change[1])
		await _frames(8)
		seen.append([sprite.animation, sprite.frame, sprite.is_playing()])
	return seen


## Does something drastic in a signal of a sleeper, whose neighbour must not notice.
func _handlers() -> Dictionary:
	var deeds := {
		"queue_free": func(it: FlipbakeSprite2D) -> void: it.queue_free(),
		"remove": func(it: FlipbakeSprite2D) -> void: _stage.remove_child(it),
		"reparent": func(it: FlipbakeSprite2D) -> void: it.reparent(_stage.get_child(0)),
		"no set": func(it: FlipbakeSprite2D) -> void: it.sprite_set = null,
		"skin": func(it: FlipbakeSprite2D) -> void: it.sprite_set = SLOW,
		"play": func(it: FlipbakeSprite2D) -> void: it.play(&"walk"),
	}
	var neighbour := _sprite(_stage, {autoplay = &"idle"})
	var sprites := {}
	var heard := {}
	for deed: String in deeds:
		var sprite := _sprite(_stage, {autoplay = &"attack", play_effects = true})
		_area(sprite, &"hit")
		sprites[deed] = sprite
		heard[deed] = []
		sprite.marker.connect(
				func(event: FlipbakeMarker) -> void:
					heard[deed].append(event.name)
					if event.name == &"blow":
						deeds[deed].call(sprite)
		)
	await _frames(15)
	var seen := {heard = heard.values(), neighbour = neighbour.player.elapsed}
	for deed: String in deeds:
		seen[deed] = null
		if is_instance_valid(sprites[deed]):
			seen[deed] = [sprites[deed].animation, sprites[deed].frame]
			sprites[deed].free()
	return seen


func _second_blow() -> int:
	var hero := _sprite()
	_area(_sprite(_stage, {position = Vector2(16, 0)}), &"hurt")
	var met := []
	_area(hero, &"hit").area_entered.connect(met.append)
	for _blow: int in 2:
		hero.play(&"attack")
		await hero.animation_finished
	# The stage cannot be freed during a signal.
	await _frames(1)
	return met.size()


func _clocks() -> Dictionary:
	var sprites: Array[FlipbakeSprite2D] = []
	for callback: int in FlipbakeSprite2D.ProcessCallback.values():
		sprites.append(_sprite(_stage, {autoplay = &"idle", process_callback = callback}))
	sprites.append(_sprite(_stage, {autoplay = &"idle", process_mode = PROCESS_MODE_ALWAYS}))
	var seen := {}
	for state: String in ["plain", "paused", "slow", "out of the tree", "back"]:
		get_tree().paused = state == "paused"
		Engine.time_scale = 0.5 if state == "slow" else 1.0
		if state == "out of the tree":
			remove_child(_stage)
		elif state == "back":
			add_child(_stage)
		await _frames(2)
		var before := sprites.map(func(it: FlipbakeSprite2D) -> float: return it.player.elapsed)
		await _frames(6)
		seen[state] = []
		for index: int in sprites.size():
			seen[state].append(roundi(sprites[index].player.elapsed - before[index]))
	return seen


## On which physics frames the box showed, and on which Godot then reported an overlap.
func _overlap() -> Dictionary:
	var seen := {}
	for mode: String in ["PHYSICS", "IDLE", "flipped", "disabled"]:
		var callback: int = FlipbakeSprite2D.ProcessCallback.get(mode, 0)
		var hero := _sprite(_stage, {process_callback = callback, flip_h = mode == "flipped"})
		var hit := _area(hero, &"hit")
		hit.disabled = mode == "disabled"
		var foe := _sprite(_stage, {position = Vector2(-16 if hero.flip_h else 16, 0)})
		var hurt := _area(foe, &"hurt")
		var struck := []
		hit.area_shape_entered.connect(
				func(_rid: RID, _other: Area2D, _theirs: int, own: int) -> void:
					struck.append([hit.values.damage, hit.get_box(own).values.damage])
		)
		hero.play(&"attack")
		var shown := []
		var met := []
		for tick: int in 24:
			await get_tree().process_frame
			if hero.player.box_count(&"hit") > 0:
				shown.append(tick)
			if hit.overlaps_area(hurt):
				met.append(tick)
		struck.sort()
		seen[mode] = {shown = shown, met = met, struck = struck}
		hero.free()
		foe.free()
	return seen


## Each handler takes both fighters' boxes away, while Godot is still reporting them.
func _trade() -> Dictionary:
	var still := {animation = &"attack", frame = 1}
	var sprites: Array[FlipbakeSprite2D] = [_sprite(_stage, still), _sprite(_stage, still)]
	var damage := []
	var areas: Array[FlipbakeArea2D] = []
	for sprite: FlipbakeSprite2D in sprites:
		var hit := _area(sprite, &"hit")
		areas.append(hit)
		hit.area_entered.connect(
				func(_other: Area2D) -> void:
					for each: FlipbakeSprite2D in sprites:
						each.play(&"idle")
					damage.append(hit.values.get("damage"))
		)
	await _frames(4)
	return {damage = damage, overlaps = areas[0].has_overlapping_areas(), values = areas[0].values}


func _point() -> Array:
	var sprite := _sprite(_stage, {position = Vector2(100, 0)})
	var tip := FlipbakeMarker2D.new()
	tip.point = &"tip"
	sprite.add_child(tip)
	var seen := [[tip.visible, tip.has_point()]]
	var note := func(_event: FlipbakeMarker = null) -> void:
		var place := tip.global_transform
		seen.append([tip.visible, _rounded(place.origin), _rounded(place.x), _rounded(place.y)])
	sprite.play(&"attack")
	sprite.advance(0.05)
	sprite.marker.connect(note)
	sprite.advance(0.1)
	sprite.flip_h = true
	note.call()
	sprite.advance(0.1)
	seen.append([tip.visible, tip.has_point()])
	var loaded := FlipbakeMarker2D.new()
	loaded.visible = false
	loaded.hide_without_point = false
	sprite.add_child(loaded)
	tip.hide_without_point = false
	seen.append([tip.visible, loaded.visible])
	return seen


class Lunger:
	extends CharacterBody2D

	var sprite: FlipbakeSprite2D

	func _physics_process(_delta: float) -> void:
		velocity = sprite.take_velocity()
		move_and_slide()


## Frames are drawn 60 times a second, so physics is by turns slower and faster.
func _motion() -> Dictionary:
	var seen := {}
	for rate: int in [60, 13, 200]:
		Engine.physics_ticks_per_second = rate
		var bodies: Array[Lunger] = []
		for callback: int in FlipbakeSprite2D.ProcessCallback.values():
			var body := Lunger.new()
			body.sprite = _sprite(body, {autoplay = &"attack", process_callback = callback})
			body.sprite.scale = Vector2(-2, 2) if rate == 200 else Vector2.ONE
			bodies.append(body)
			_stage.add_child(body)
		for frame: int in 55:
			await get_tree().process_frame
			get_tree().paused = frame in range(8, 20)
			Engine.time_scale = 0.0 if frame in range(21, 27) else 1.0
			if not get_tree().paused and Engine.time_scale > 0.0:
				bodies[-1].sprite.advance(0.02)
		seen[rate] = bodies.map(func(body: Lunger) -> Array: return _rounded(body.position))
		for body: Lunger in bodies:
			body.free()
	Engine.physics_ticks_per_second = 60
	return seen


func _neglected_motion() -> float:
	var sprite := _sprite(_stage, {autoplay = &"walk"})
	await _frames(60)
	return sprite.take_motion().x


func _effects() -> Dictionary:
	var node_count := get_tree().get_node_count()
	var body := Node2D.new()
	body.position = Vector2(100, 50)
	body.z_index = 3
	body.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	_stage.add_child(body)
	var sprite := _sprite(body, {flip_h = true, play_effects = true, scale = Vector2(2, 2)})
	sprite.set(HAT, &"tall, red")
	var spawned: Array[FlipbakeSprite2D] = []
	sprite.effect_spawned.connect(spawned.append)
	sprite.play(&"attack", {repeat = 50})
	sprite.advance(3.0)
	await _frames(1)
	body.position = Vector2.ZERO
	await _frames(1)
	var effect := spawned[0]
	var seen := {
		count = spawned.size(),
		look = [effect.animation, effect.flip_h, effect.z_index, effect.texture_filter],
		place = [_rounded(effect.global_position), roundi(effect.global_rotation_degrees)],
		scale = _rounded(effect.global_scale),
		hat = effect.get(HAT),
	}
	body.free()
	var frames := []
	while is_instance_valid(effect) and frames.size() < 99:
		frames.append(effect.frame)
		await _frames(1)
	seen.frames = [frames.count(1), frames.count(2), frames[-1]]
	seen.nodes_left = get_tree().get_node_count() - node_count

	sprite = _sprite(_stage, {effect_parent = _stage})
	seen.parents = []
	sprite.effect_spawned.connect(
			func(it: Node) -> void: seen.parents.append(it.get_parent() == _stage)
	)
	for plays: bool in [true, false]:
		sprite.play_effects = plays
		sprite.play(&"attack")
		await _frames(20)
	return seen


func _sounds() -> Dictionary:
	AudioServer.add_bus()
	AudioServer.set_bus_name(1, "Fights")
	var sprite := _sprite(_stage, {sound_bus = &"Fights", position = Vector2(7, 9)})
	var spawned: Array[AudioStreamPlayer2D] = []
	sprite.sound_spawned.connect(spawned.append)
	for plays: bool in [false, true]:
		sprite.play_sounds = plays
		sprite.play(&"attack", {repeat = 50, restart = true})
		sprite.advance(3.0)
		sprite.pause()
		await _frames(1)
	sprite.free()
	var sound := spawned[0]
	var seen := {
		count = spawned.size(),
		sound = [sound.stream == HERO.get_sound("hero.hit.wav"), sound.bus, sound.playing],
		place = _rounded(sound.global_position),
	}
	# The silent audio driver may never mix, so no sound would end.
	sound.finished.emit()
	await _frames(2)
	seen.is_freed = not is_instance_valid(sound)
	return seen


func _preview() -> Array:
	var sprite := _sprite(_stage, {animation = &"attack"})
	sprite.preview = true
	await _frames(25)
	var seen := [[sprite.animation, sprite.frame]]
	sprite.notification(NOTIFICATION_EDITOR_PRE_SAVE)
	seen.append([sprite.animation, sprite.frame])
	await _frames(7)
	sprite.preview = false
	await _frames(7)
	return seen + [[sprite.animation, sprite.frame]]


class Extended:
	extends FlipbakeSprite2D

	func _init() -> void:
		autoplay = &"walk"

	func _ready() -> void:
		set_physics_process(false)

	func _physics_process(_delta: float) -> void:
		pass

	func _start() -> void:
		pause()


func _extended() -> Array:
	var sprite := Extended.new()
	sprite.sprite_set = HERO
	_stage.add_child(sprite)
	await _frames(7)
	var rect := sprite.get_rect()
	return [sprite.animation, sprite.frame, _rounded(rect.position), _rounded(rect.size)]


func _write(file: String, from_bake: String, length := 0x7fffffff) -> void:
	var bytes := FileAccess.get_file_as_bytes("res://%s/%s.raw" % [from_bake, file])
	FileAccess.open("user://" + file, FileAccess.WRITE).store_buffer(bytes.slice(0, length))


## The reloader looks four times a second of real time.
func _wait_for_reloader() -> void:
	OS.delay_msec(260)
	await _frames(3)


func _reload() -> Array:
	_write("hero.flipbin", "embedded")
	_write("hero.png", "baked")
	var sprite := _sprite(_stage, {sprite_set = load("user://hero.flipbin"), animation = &"attack"})
	var bare := FlipbakePlayer.new(sprite.sprite_set)
	bare.play(&"attack")
	sprite.player.seek(130.0)
	var seen := []
	for write: Callable in [
		_write.bind("hero.flipbin", "slow", 100),
		_write.bind("hero.flipbin", "slow"),
		func() -> void:
			_write("hero.hit.wav", "slow")
			_write("hero.png", "slow"),
	]:
		write.call()
		await _wait_for_reloader()
		var body := sprite.player.placement()
		var color := body.texture.get_image().get_pixelv(body.region.position).to_html()
		var has_sound := sprite.sprite_set.get_sound("hero.hit.wav") != null
		seen.append([sprite.frame, sprite.player.elapsed, bare.duration, color, has_sound])
	return seen
