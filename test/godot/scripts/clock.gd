extends Node
## Plays pairs of sprites through the same seeded calls. A clock moves one of each pair, and this
## script steps the other on every frame. It reports all that each of them said.

const FRAMES := 700
const SPEEDS := [1.0, 1.0, 1.0, 0.5, 2.0, 0.73, 0.0, -1.0, 17.0]

var _random := RandomNumberGenerator.new()
var _pairs: Array[Array] = []
var _logs := {}
var _frame := 0
var _slept := 0
var _playing := 0
var _glided := 0


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	await _compare_pictures()
	_random.seed = 1
	for file in DirAccess.get_files_at("res://blobs"):
		var blob := FileAccess.get_file_as_bytes("res://blobs/" + file)
		var sprite_set := FlipbakeSpriteSet.parse(blob)
		for callback in 2:
			_add_pair(sprite_set, callback)
	get_tree().physics_frame.connect(_step_twins.bind(FlipbakeSprite2D.ProcessCallback.PHYSICS))
	get_tree().process_frame.connect(_step_twins.bind(FlipbakeSprite2D.ProcessCallback.IDLE))


func _physics_process(_delta: float) -> void:
	if _pairs.is_empty():
		return
	_frame += 1
	_change_time()
	for pair in _pairs:
		_playing += int(pair[0].is_playing() and pair[0].can_process())
		_slept += int(pair[0].is_playing() and pair[0].player._is_asleep)
		if _random.randi() % 50 == 0:
			var change := _choose_change(pair[0])
			for sprite in pair:
				change.call(sprite)
		_take_motion(pair)
		if _random.randi() % 20 == 0 or _frame == FRAMES:
			for sprite in pair:
				_note(sprite, [_state_of(sprite), sprite.player.elapsed, sprite.player.motion])
	if _frame == FRAMES:
		Report.value("logs", _pairs.map(func(pair): return [_logs[pair[0]], _logs[pair[1]]]))
		Report.value("share asleep", float(_slept) / _playing)
		Report.value("motions taken asleep", _glided)
		Report.finish()


## By turns the game takes a pair's motion on every frame, on every other, and not at all.
func _take_motion(pair: Array) -> void:
	var turn: int = (_frame / 60 + _pairs.find(pair) / 4) % 4
	if turn < 2 or (turn == 2 and _frame % 2 == 0):
		_glided += int(pair[0].is_playing() and pair[0].player._is_asleep and _moves(pair[0]))
		for sprite in pair:
			if _moves(sprite):
				_note(sprite, [sprite.take_motion()])
				sprite.rotation += 0.1


func _moves(sprite: FlipbakeSprite2D) -> bool:
	return sprite.player._head.contents.has_motion


func _add_pair(sprite_set: FlipbakeSpriteSet, callback: int) -> void:
	var pair := []
	var names := sprite_set.animation_names
	var first := names[_random.randi() % names.size()]
	for mode in [callback, FlipbakeSprite2D.ProcessCallback.MANUAL]:
		var sprite := _add_sprite(sprite_set, mode, self)
		sprite.process_mode = PROCESS_MODE_PAUSABLE
		_logs[sprite] = []
		sprite.marker.connect(_on_marker.bind(sprite))
		sprite.cycle_finished.connect(func(a, b, c): _note(sprite, ["cycle", a, b, c]))
		sprite.animation_finished.connect(func(a): _note(sprite, ["finished", a]))
		sprite.frame_changed.connect(_on_frame_changed.bind(sprite))
		# Something that follows a sprite makes it draw by the longer way.
		if _pairs.size() % 4 < 2:
			sprite._pose_changed.connect(func(): _note(sprite, ["pose"]))
		pair.append(sprite)
	_pairs.append(pair)
	for sprite in pair:
		sprite.play(first)


func _add_sprite(sprite_set: FlipbakeSpriteSet, callback: int, parent: Node) -> FlipbakeSprite2D:
	var sprite := FlipbakeSprite2D.new()
	sprite.sprite_set = sprite_set
	sprite.set(&"process_callback", callback)
	sprite.play_effects = false
	parent.add_child(sprite)
	return sprite


func _step_twins(callback: int) -> void:
	var is_physics := callback == FlipbakeSprite2D.ProcessCallback.PHYSICS
	var delta := get_physics_process_delta_time() if is_physics else get_process_delta_time()
	for pair in _pairs:
		if pair[0].process_callback == callback and pair[1]._playing and pair[1].can_process():
			pair[1].advance(delta)


## Even steps, then steps that all differ, a standstill, a long step and a pause.
func _change_time() -> void:
	var scales := {400: 0.0, 410: 0.5, 450: 300.0, 451: 1.0}
	if _frame > 250 and _frame < 400:
		Engine.time_scale = _random.randf_range(0.5, 1.5)
	Engine.time_scale = scales.get(_frame, Engine.time_scale)
	get_tree().paused = _frame > 500 and _frame < 540


func _choose_change(like: FlipbakeSprite2D) -> Callable:
	var names := like.sprite_set.animation_names
	var animation := names[_random.randi() % names.size()]
	var number := _random.randi() % 1000
	var style := FlipbakeTimeline.STYLES[number % 3]
	var modes := [PROCESS_MODE_PAUSABLE, PROCESS_MODE_ALWAYS, PROCESS_MODE_WHEN_PAUSED]
	var changes: Array[Callable] = [
		func(it): it.play(animation),
		func(it): it.play(animation, {restart = true, repeat = INF, style = style, gap = 0}),
		func(it): it.play(animation, {keep_position = true}),
		func(it): it.pause() if number < 300 else it.play(),
		func(it): it.player.queue(animation),
		func(it): it.player.configure({style = style, gap = number % 2 * 30}),
		func(it): it.player.configure({repeat_for = 1.0 + number}),
		func(it): it.player.seek(number - 300.0),
		func(it): it.player.seek_frame(number % it.player.timeline.frame_count),
		func(it): it.player.face_degrees(number),
		func(it): it.player.restore(it.player.save()),
		func(it): it.player.swap(it.sprite_set),
		func(it): it.player.paused = number < 300,
		func(it): it.flip_h = not it.flip_h,
		func(it): it.speed_scale = SPEEDS[number % SPEEDS.size()],
		func(it): it.advance(number / 1000.0),
		func(it): _note(it, [it.take_motion()]),
		func(it): it.process_mode = modes[number % 5 % 3],
		func(it): it.reparent(get_tree().root if it.get_parent() == self else self),
		func(_it): like.set(&"process_callback", number % 2),
	]
	return changes[_random.randi() % changes.size()]


## A handler may read or rouse another sprite while the clock has yet to come to it.
func _on_frame_changed(sprite: FlipbakeSprite2D) -> void:
	_note(sprite, ["frame", sprite.frame] if _frame % 3 == 0 else ["frame"])
	var other: FlipbakePlayer = _pairs[(_frame + _logs[sprite].size()) % _pairs.size()][0].player
	if _frame % 5 == 0:
		other.save()
	elif _frame % 23 == 0:
		other.paused = not other.paused
		other.paused = not other.paused


func _on_marker(event: FlipbakeMarker, sprite: FlipbakeSprite2D) -> void:
	_note(sprite, [event.name, event.animation, event.frame, event.cycle, _state_of(sprite)])
	if _frame % 7 == 0:
		sprite.player.seek(20.0)


func _state_of(sprite: FlipbakeSprite2D) -> Array:
	return [sprite.player.save(), sprite.frame, sprite.player.cycle, sprite.player.visible]


func _note(sprite: FlipbakeSprite2D, what: Array) -> void:
	_logs[sprite].append("%d %s" % [_frame, what])


## A sleeper draws by a shorter way, unless the game draws on it too.
func _compare_pictures() -> void:
	var view := SubViewport.new()
	view.size = Vector2i(3, 1)
	view.transparent_bg = true
	view.disable_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(view)
	var sprites := []
	for x in 3:
		sprites.append(_add_sprite(load("res://dots.flipbin"), 0, view))
		sprites[x].position.x = x
		sprites[x].play()
	var drawn_on: FlipbakeSprite2D = sprites[2]
	drawn_on.draw.connect(func(): drawn_on.draw_rect(Rect2(0, 0, 1, 1), Color.WHITE))
	var pictures := []
	for frame in 30:
		await get_tree().physics_frame
		sprites[1].visible = frame < 14 or frame > 19
		await get_tree().process_frame
		var image := Report.draw(view)
		pictures.append(range(3).map(func(x): return image.get_pixel(x, 0).to_html(false)))
	Report.value("pictures", pictures)
	view.free()
