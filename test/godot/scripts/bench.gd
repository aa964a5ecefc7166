extends Node
## Times a crowd of each kind of sprite by turns, in each workload of `bench.json`.

var _plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://bench.json"))
var _heard := 0
var _started_at := 0
var _takers: Array[FlipbakeSprite2D] = []
var _walkers: Array[AnimatedSprite2D] = []


func _ready() -> void:
	# Connected first, so that it comes before the add-on's clock.
	get_tree().physics_frame.connect(func(): _started_at = Time.get_ticks_usec())
	for work: Dictionary in _plan.workloads:
		var crowds := {flipbake = _crowd(_flipbake_maker(work)), peer = _crowd(_peer_maker(work))}
		var results := {}
		for kind: String in crowds:
			results[kind] = {times = [], heard = 0, ms = 0.0}
		for turn in int(_plan.turns):
			for kind: String in crowds:
				await _time(crowds[kind], work, results[kind])
		for kind: String in crowds:
			results[kind].frames = crowds[kind].get_children().map(func(it): return it.frame)
			crowds[kind].free()
		Report.value(work.name, results)
	Report.finish()


func _physics_process(delta: float) -> void:
	for sprite in _takers:
		sprite.position += sprite.take_motion()
	for sprite in _walkers:
		sprite.position += Vector2(40, 0) * delta


## A sample runs from the start of a physics frame to the end of the deferred calls that follow the
## drawn one. It includes queued redraws, but not the browser's wait between frames.
func _time(crowd: Node, work: Dictionary, result: Dictionary) -> void:
	await get_tree().create_timer(0.0).timeout
	crowd.process_mode = PROCESS_MODE_INHERIT
	_heard = 0
	if work.get("takes"):
		var movers: Array = _takers if crowd.get_child(0) is FlipbakeSprite2D else _walkers
		movers.assign(crowd.get_children())
	for frame in int(_plan.warmUp + _plan.frames):
		await get_tree().create_timer(0.0).timeout
		result.ms += 1000.0 * get_process_delta_time()
		if frame >= _plan.warmUp:
			result.times.append(Time.get_ticks_usec() - _started_at)
		if work.get("uneven"):
			Engine.time_scale = 1.0 + 0.01 * (frame % 5)
	Engine.time_scale = 1.0
	crowd.process_mode = PROCESS_MODE_DISABLED
	_takers.clear()
	_walkers.clear()
	result.heard += _heard


func _crowd(make: Callable) -> Node:
	var crowd := Node.new()
	crowd.process_mode = PROCESS_MODE_DISABLED
	add_child(crowd)
	for instance: Dictionary in _plan.instances:
		crowd.add_child(make.call(instance))
	return crowd


func _flipbake_maker(work: Dictionary) -> Callable:
	var sprite_set: FlipbakeSpriteSet = load("res://%s.flipbin" % work.blob)
	return func(instance: Dictionary) -> Node:
		var sprite := FlipbakeSprite2D.new()
		sprite.sprite_set = sprite_set
		if work.get("uneven"):
			sprite.process_callback = FlipbakeSprite2D.ProcessCallback.IDLE
		sprite.speed_scale = instance.speed if work.get("speeds") else 1.0
		sprite.play("clip %d" % instance.clip)
		sprite.player.seek(instance.phase)
		sprite.marker.connect(_on_marker)
		return sprite


func _peer_maker(work: Dictionary) -> Callable:
	var frames := SpriteFrames.new()
	for clip in _plan.rates.size():
		frames.add_animation("clip %d" % clip)
		frames.set_animation_speed("clip %d" % clip, _plan.rates[clip])
		for frame in int(_plan.frameCount):
			var texture := AtlasTexture.new()
			texture.atlas = load("res://clips.png")
			texture.region = Rect2(32 * frame, 32 * clip, 32, 32)
			frames.add_frame("clip %d" % clip, texture)
	return func(instance: Dictionary) -> Node:
		var sprite := AnimatedSprite2D.new()
		sprite.sprite_frames = frames
		sprite.speed_scale = instance.speed if work.get("speeds") else 1.0
		sprite.play("clip %d" % instance.clip)
		var passed: float = instance.phase * _plan.rates[instance.clip] / 1000.0
		sprite.set_frame_and_progress(int(passed), fmod(passed, 1.0))
		if work.blob == "moving":
			sprite.frame_changed.connect(_on_frame_changed.bind(sprite))
		return sprite


func _on_marker(_event: FlipbakeMarker) -> void:
	_heard += 1


## What a game does for footsteps without markers.
func _on_frame_changed(sprite: AnimatedSprite2D) -> void:
	if sprite.frame % 4 == 1:
		_heard += 1
