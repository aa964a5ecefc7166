extends Node
## Loads blobs in each way that Godot has.

const HERO := "res://baked/hero.flipbin"


func _ready() -> void:
	_load_in_cache_modes()
	_load_from_scene()
	await _load_threaded()
	_replace_in_place()
	for name in ["embedded", "no-sound"]:
		Report.value(name, _describe(load("res://%s/hero.flipbin" % name)))
	var refused := []
	for name in ["no-page", "small-page", "no-map", "path", "bad-png", "too-new", "cut-off"]:
		refused.append(ResourceLoader.load("res://%s/hero.flipbin" % name) == null)
	Report.value("refused", refused)
	Report.value("dependencies", ResourceLoader.get_dependencies(HERO))
	Report.value("extensions", ResourceLoader.get_recognized_extensions_for_type("Resource"))
	Report.finish()


func _describe(sprite_set: FlipbakeSpriteSet) -> Dictionary:
	var lit := sprite_set.pages[0].texture as CanvasTexture
	var textures := [lit.diffuse_texture, lit.normal_texture, sprite_set.pages[1].texture]
	var sound := sprite_set.get_sound("step.wav")
	return {
		"animations": sprite_set.animation_names,
		"textures": textures.map(func(it): return [it.resource_path, it.get_width()]),
		"sound": sound.resource_path if sound else null,
	}


func _load_in_cache_modes() -> void:
	var first: FlipbakeSpriteSet = load(HERO)
	Report.value("loaded", _describe(first))
	Report.value("duplicated", [_describe(first.duplicate()), first.duplicate(true).name])
	var page := first.pages[1].texture
	var shared := []
	for mode: ResourceLoader.CacheMode in 5:
		var again: FlipbakeSpriteSet = ResourceLoader.load(HERO, "FlipbakeSpriteSet", mode)
		shared.append([again == first, again.pages[1].texture == page, _describe(again)])
	Report.value("cache modes", shared)


func _load_from_scene() -> void:
	var node: Node = load("res://holder.tscn").instantiate()
	Report.value("in a scene", _describe(node.get_meta(&"set")))
	var scene := PackedScene.new()
	scene.pack(node)
	ResourceSaver.save(scene, "user://saved.tscn")
	Report.value("saved scene", FileAccess.get_file_as_string("user://saved.tscn"))
	node.free()


func _load_threaded() -> void:
	ResourceLoader.load_threaded_request(HERO, "", true)
	while ResourceLoader.load_threaded_get_status(HERO) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await get_tree().process_frame
	Report.value("threaded", _describe(ResourceLoader.load_threaded_get(HERO)))


func _replace_in_place() -> void:
	var path := "user://hero.flipbin"
	_copy("res://embedded/hero.flipbin", path)
	var player := FlipbakePlayer.new(load(path))
	player.update(130.0)
	_copy("res://slower/hero.flipbin", path)
	ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	Report.value("replaced", [player.frame, player.elapsed, player.placement().texture != null])


func _copy(from: String, to: String) -> void:
	FileAccess.open(to, FileAccess.WRITE).store_buffer(FileAccess.get_file_as_bytes(from))
