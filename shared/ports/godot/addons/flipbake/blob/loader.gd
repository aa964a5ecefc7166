@tool
class_name FlipbakeLoader
extends ResourceFormatLoader
## Lets [method @GDScript.load] read a [code].flipbin[/code] file as a [FlipbakeSpriteSet].
##
## Godot registers it by its class name. There is no need to use it directly.

const _EXTENSION := "flipbin"
const _ENGINE_ERRORS := {
	FlipbakeError.NOT_A_BLOB: ERR_FILE_UNRECOGNIZED,
	FlipbakeError.TOO_NEW: ERR_FILE_UNRECOGNIZED,
	FlipbakeError.LOAD_FAILED: ERR_FILE_MISSING_DEPENDENCIES,
}


func _get_recognized_extensions() -> PackedStringArray:
	return PackedStringArray([_EXTENSION])


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"FlipbakeSpriteSet"


# The editor asks every loader about every file.
func _get_resource_type(path: String) -> String:
	return "Resource" if _is_blob(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "FlipbakeSpriteSet" if _is_blob(path) else ""


# An export of selected scenes or resources takes only what these lists lead to.
func _get_dependencies(path: String, add_types: bool) -> PackedStringArray:
	var dependencies := PackedStringArray()
	var blob := FileAccess.get_file_as_bytes(path)
	var sprite_set := FlipbakeSpriteSet.parse(blob, FlipbakeError.new())
	if not sprite_set:
		return dependencies
	var files := {"Texture2D": sprite_set.image_files, "AudioStream": sprite_set.sound_files}
	for type: String in files:
		for file: String in files[type]:
			if file.is_valid_filename():
				var dependency := path.get_base_dir().path_join(file)
				dependencies.append(dependency + "::" + type if add_types else dependency)
	return dependencies


func _load(path: String, _original_path: String, _use_sub_threads: bool, cache_mode: int) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	if not file:
		return FileAccess.get_open_error()
	var error := FlipbakeError.new()
	var sprite_set := FlipbakeSpriteSet.parse(file.get_buffer(file.get_length()), error)
	if sprite_set:
		error = sprite_set.attach_files(_load_files(sprite_set, path.get_base_dir(), cache_mode))
	if error:
		push_error("%s: %s" % [path, error])
		return _ENGINE_ERRORS.get(error.code, ERR_FILE_CORRUPT)

	for sound in sprite_set.sound_files:
		if not sprite_set.get_sound(sound):
			push_warning('%s: The sound "%s" is missing, or Godot cannot play it.' % [path, sound])
	return sprite_set


static func _is_blob(path: String) -> bool:
	return path.get_extension().to_lower() == _EXTENSION


static func _load_files(sprite_set: FlipbakeSpriteSet, folder: String, cache_mode: int) -> Dictionary:
	var is_deep := cache_mode == CACHE_MODE_IGNORE_DEEP or cache_mode == CACHE_MODE_REPLACE_DEEP
	var mode := (cache_mode if is_deep else CACHE_MODE_REUSE) as ResourceLoader.CacheMode
	var types := {"Texture2D": sprite_set.image_files, "AudioStream": sprite_set.sound_files}
	var files := {}
	for type: String in types:
		for file: String in types[type]:
			var path := folder.path_join(file)
			# A blob names files beside itself, never a path.
			if file.is_valid_filename() and ResourceLoader.exists(path, type):
				files[file] = ResourceLoader.load(path, type, mode)
	return files
