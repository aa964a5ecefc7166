extends RefCounted
## One run of one case. It gives a record of each step.

const Terms := preload("conformance_terms.gd")
const SIGNALS := {marker = &"marker", cycle = &"cycle_finished", complete = &"animation_finished"}

var _mode: String
var _player: FlipbakePlayer
var _events := []
## The records of the steps that listeners have run within the current one.
var _heard := []
var _stop_listening: Callable


func _init(sprite_set: FlipbakeSpriteSet, mode: String) -> void:
	_mode = mode
	_new_player(sprite_set)


func run(steps: Array) -> Array:
	var records := []
	for step: Dictionary in steps:
		if _mode == "restored":
			var saved := JSON.stringify(_player.save(), "", false, true)
			_new_player(_player.sprite_set)
			_player.restore(JSON.parse_string(saved))
		_events = []
		_heard = []
		var record := _step(step)
		record.merge({"events": _events, "heard": _heard})
		records.append(record)
	_player = null
	_stop_listening = Callable()
	return records


func _new_player(sprite_set: FlipbakeSpriteSet) -> void:
	_player = FlipbakePlayer.new(sprite_set)
	if _mode != "silent":
		_player.marker.connect(_on_marker)
		_player.cycle_finished.connect(_on_cycle_finished)
		_player.animation_finished.connect(_on_animation_finished)


func _on_marker(it: FlipbakeMarker) -> void:
	var event := ["marker", it.animation, it.name, it.payload, it.frame, it.cycle]
	var data := Terms.marker(it)
	_events.append(event + [data.get("sound"), data.get("effect")] if data.size() > 1 else event)


func _on_cycle_finished(animation: StringName, cycle: int, count: int) -> void:
	_events.append(["cycle", animation, cycle, count])


func _on_animation_finished(animation: StringName) -> void:
	_events.append(["complete", animation])


func _step(step: Dictionary) -> Dictionary:
	var errors := {}
	var result: Variant
	for time in int(step.times):
		result = _call(step.call[0], step.call.slice(1), step)
		errors[String(_player.last_error.code) if _player.last_error else "none"] = true
		_player.last_error = null
	var state := {}
	for name: String in step.reads:
		state[name] = Terms.property(_player, name)
	var motion := [_player.motion.x, _player.motion.y]
	return {id = step.id, errors = errors.keys(), result = result, state = state, motion = motion}


func _call(name: String, args: Array, step: Dictionary) -> Variant:
	var first: Variant = args[0] if args.size() > 0 else null
	var second: Variant = args[1] if args.size() > 1 else null
	match name:
		"update":
			_player.update(first)
		"play":
			_player.play(_animation(first), Terms.options(second if second else {}))
		"queue":
			_player.queue(_animation(first))
		"configure":
			_player.configure(Terms.options(first))
		"seek":
			_player.seek(first)
		"seekFrame":
			_player.seek_frame(int(first))
		"face" when first is String:
			_player.face(first)
		"face":
			_player.face_degrees(first)
		"speed", "paused", "flipX", "flipY":
			_player.set(name.to_snake_case(), first)
		"direction":
			_player.set(name, Terms.DIRECTIONS.find(first))
		"swap":
			var blob := FileAccess.get_file_as_bytes("res://" + first)
			_player.swap(FlipbakeSpriteSet.parse(blob), second)
		"wear":
			_player.wear(first, second)
		"restore":
			_player.restore(first)
		"on":
			_listen(Signal(_player, SIGNALS[first]), step.listener)
		"off":
			_stop_listening.call()
		_:
			return _ask(name, args)
	return null


func _ask(name: String, args: Array) -> Variant:
	match name:
		"placement":
			return Terms.placement(_player.placement())
		"layer":
			return Terms.layer(_player.layer(int(args[0])))
		"box":
			return Terms.box(_player.box(args[0], int(args[1]) if args.size() > 1 else 0))
		"point":
			return Terms.point(_player.point(args[0]))
		"marker":
			return Terms.marker(_player.find_marker(args[0]))
		"boxCount":
			return _player.box_count(args[0])
		"inWindow":
			return _player.in_window(args[0])
		"wearing":
			return _player.wearing(args[0])
		"save":
			return _player.save()
		"contents":
			return Terms.contents(_player.sprite_set)
		"overlap":
			var other := FlipbakePlayer.new(_player.sprite_set)
			other.restore(args[3])
			var at := Vector2(args[1], args[2])
			var other_at := Vector2(args[5], args[6])
			return Terms.box(_player.overlap(args[0], at, other, args[4], other_at))
	printerr("There is no call ", name)
	return null


func _animation(key: Variant) -> StringName:
	if key is String:
		return key
	var found := _player.sprite_set.get_animation_by_id(int(key))
	return found.name if found else &"no such id"


func _listen(source: Signal, steps: Array) -> void:
	var listener := func(_a: Variant = null, _b: Variant = null, _c: Variant = null) -> void:
		for step: Dictionary in steps:
			var record := _step(step)
			_heard.append(record)
	source.connect(listener)
	_stop_listening = func() -> void: source.disconnect(listener)
