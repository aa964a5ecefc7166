extends Node
## Plays both Godot exports. Frames last 5 ms.

const CELL := 40
const COLUMNS := 8
## In the step that changes its frame, an AnimatedSprite2D runs at the old frame's rate. So it takes
## this many small steps in each frame of the game.
const SMALL_STEPS := 20

var _seconds := 0.0
var _cells := {}
var _sheet := _viewport(Vector2i(CELL * COLUMNS, CELL * COLUMNS))


func _ready() -> void:
	await _film()
	_pose()
	await _fire()
	await _beat()
	await _collide()
	var lit := _light()
	await Report.picture("cells", _sheet)
	await Report.picture("lit", lit)
	Report.finish()


func _process(delta: float) -> void:
	_seconds += delta


func _viewport(size: Vector2i) -> SubViewport:
	var viewport := SubViewport.new()
	viewport.size = size
	viewport.transparent_bg = true
	viewport.disable_3d = true
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(viewport)
	return viewport


func _scene(path: String, parent: Node = self) -> Node2D:
	var scene: Node2D = (load(path) as PackedScene).instantiate()
	scene.set_meta("autoplay", _player(scene).autoplay)
	_player(scene).autoplay = ""
	parent.add_child(scene)
	return scene


func _player(scene: Node) -> AnimationPlayer:
	return scene.get_node("AnimationPlayer")


func _start(scene: Node, animation: String) -> void:
	_player(scene).stop()
	_player(scene).play(animation)
	_player(scene).advance(0.0)


func _manual() -> Node2D:
	var scene := _scene("res://move/hero.tscn")
	_player(scene).callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	return scene


## The cell of the sheet in which a copy of the sprite stands, as it looks now.
func _cell(sprite: Node2D) -> int:
	var look := [sprite.visible]
	if sprite is Sprite2D:
		look += [sprite.texture, sprite.region_rect, sprite.offset]
	else:
		look += [sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame)]
	if not _cells.has(look):
		var index := _cells.size()
		var copy: Node2D = sprite.duplicate()
		copy.position = CELL * Vector2(index % COLUMNS + 0.5, floorf(1.0 * index / COLUMNS) + 0.5)
		copy.frame = sprite.frame
		_sheet.add_child(copy)
		_cells[look] = index
	return _cells[look]


func _film() -> void:
	var stage := Node2D.new()
	stage.hide()
	add_child(stage)
	var sprites := {"godot": {}, "godot-scene": {}}
	var frames: SpriteFrames = load("res://godot/hero.tres")
	var first := _scene("res://godot-scene/hero.tscn", stage)
	Report.value("saved", _cell(first.get_node("Sprite2D")))
	await get_tree().process_frame
	for animation in frames.get_animation_names():
		var sprite := AnimatedSprite2D.new()
		sprite.sprite_frames = frames
		stage.add_child(sprite)
		sprite.play(animation, 1.0 / SMALL_STEPS)
		sprites["godot"][animation] = sprite
	for animation in _player(first).get_animation_list():
		var scene := _scene("res://godot-scene/hero.tscn", stage)
		_start(scene, "poses_left")
		_player(scene).advance(0.07)
		_start(scene, animation)
		sprites["godot-scene"][animation] = scene.get_node("Sprite2D")

	var films := {"godot": {}, "godot-scene": {}}
	var times := []
	_seconds = 0.0
	for moment in 60:
		while _seconds < 0.01 * moment + 0.004:
			for step in SMALL_STEPS - 1:
				for sprite: Node in sprites["godot"].values():
					sprite.notification(NOTIFICATION_INTERNAL_PROCESS)
			await get_tree().process_frame
		times.append(roundi(1000 * _seconds))
		for format in sprites:
			for animation in sprites[format]:
				films[format].get_or_add(animation, []).append(_cell(sprites[format][animation]))
	Report.value("times", times)
	Report.value("films", films)
	stage.queue_free()


func _state(scene: Node2D) -> Dictionary:
	var boxes := {}
	for area in scene.get_node("Boxes").get_children():
		for shape: CollisionShape2D in area.get_children():
			if not shape.disabled:
				var rect := shape.transform * shape.shape.get_rect()
				var box := [rect.position.x, rect.position.y, rect.size.x, rect.size.y]
				boxes.get_or_add(area.name, []).append(box + [shape.get_meta("values")])
	var points := {}
	for point: Marker2D in scene.get_node("Points").get_children():
		if point.visible:
			var angle := roundi(point.rotation_degrees)
			points[point.name] = [point.position.x, point.position.y, angle]
	var travel: Vector2 = scene.get_meta("travel")
	var velocity: Vector2 = scene.get_meta("velocity")
	return {
		"animation": _player(scene).assigned_animation,
		"boxes": boxes,
		"points": points,
		"windows": Array(scene.get_meta("windows")),
		"travel": [roundi(1000 * travel.x), roundi(1000 * travel.y)],
		"velocity": [roundi(velocity.x), roundi(velocity.y)],
	}


## One scene plays them all, so that anything left over from the last would show.
func _pose() -> void:
	var scene := _manual()
	Report.value("rest", _state(scene))
	Report.value("autoplay", scene.get_meta("autoplay"))
	var states := {}
	for animation in ["lunge_right", "lunge_left", "hop", "idle_left"]:
		_start(scene, animation)
		for moment in 30:
			_player(scene).advance(0.01 if moment else 0.005)
			states.get_or_add(animation, []).append(_state(scene))
	Report.value("states", states)
	_start(scene, "lunge_left")
	_player(scene).advance(0.15)
	_start(scene, "RESET")
	Report.value("reset", _state(scene))
	Report.value("animations", Array(_player(scene).get_animation_list()))

	var chains := []
	for animation in ["lunge_left", "a_b_2"]:
		_start(scene, animation)
		_player(scene).advance(1.0)
		chains.append(_player(scene).current_animation)
	Report.value("chains", chains)
	scene.queue_free()


func _numbers(at: Transform2D) -> Array:
	return [at.x.x, at.x.y, at.y.x, at.y.y, at.origin.x, at.origin.y].map(roundi)


func _fire() -> void:
	var runs := {"long step": ["lunge_left", 1, 1.0], "loop": ["idle_right", 43, 0.071]}
	for run in runs:
		var scene := _manual()
		var events := []
		var markers := scene.get_node("Markers")
		markers.connect("reached", func(id, payload): events.append([id, payload]))
		markers.connect("spawned", func(id, at): events.append([id, _numbers(at)]))
		_start(scene, runs[run][0])
		for step in runs[run][1]:
			_player(scene).advance(runs[run][2])
		await get_tree().process_frame
		var sounds := {}
		for sound: AudioStreamPlayer2D in scene.get_node("Sounds").get_children():
			sounds[sound.name] = [roundi(sound.stream.get_length()), sound.playing]
		Report.value(run, {"events": events, "sounds": sounds})
		scene.free()


## Counts the marker at the start of each loop, under steps that land exactly on its end.
func _beat() -> void:
	var scene := _scene("res://beats/hero.tscn")
	var counts := {}
	var count := func(_id, _payload): counts[counts.keys()[-1]] += 1
	scene.get_node("Markers").connect("reached", count)
	for animation in _player(scene).get_animation_list():
		for rate in [] if animation == "RESET" else [20, 30, 50, 60, 120, 144]:
			counts["%s ms at %d Hz" % [animation, rate]] = 0
			_start(scene, animation)
			for step in 12 * rate + 1:
				_player(scene).advance(1.0 / rate)
			_player(scene).pause()
			await get_tree().process_frame
	Report.value("beats", counts)
	scene.free()


func _collide() -> void:
	var scene := _manual()
	var other := _manual()
	var probe := Area2D.new()
	probe.add_child(CollisionShape2D.new())
	probe.get_child(0).shape = RectangleShape2D.new()
	probe.position = Vector2(35, 0)
	add_child(probe)
	var seen := []
	probe.area_entered.connect(func(area): seen.append("enter " + area.name))
	probe.area_exited.connect(func(area): seen.append("exit " + area.name))
	_start(other, "idle_right")
	_start(scene, "lunge_right")
	for frame in 4:
		seen.append(frame)
		for tick in 4:
			await get_tree().physics_frame
		_player(scene).advance(0.1 if frame else 0.15)
	Report.value("overlaps", seen.duplicate())
	_start(scene, "lunge_right")
	_player(scene).advance(0.15)
	Report.value("other", _state(other)["boxes"])


## Both frames of both exports, side by side, under a light from the left.
func _light() -> SubViewport:
	var viewport := _viewport(Vector2i(32, 8))
	var light := DirectionalLight2D.new()
	light.rotation_degrees = -90
	viewport.add_child(light)
	for frame in 2:
		var sprite := AnimatedSprite2D.new()
		sprite.sprite_frames = load("res://lit/hero.tres")
		sprite.animation = "walk"
		sprite.frame = frame
		sprite.position = Vector2(4 + 8 * frame, 8)
		viewport.add_child(sprite)
		var scene := _scene("res://lit/hero.tscn", viewport)
		scene.position = sprite.position + Vector2(16, 0)
		_start(scene, "walk")
		_player(scene).advance(0.05 + 0.1 * frame)
		_player(scene).pause()
	return viewport
