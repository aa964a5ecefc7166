@tool
class_name FlipbakeLoader
extends ResourceFormatLoader
## Lets [method @GDScript.load] read a [code].flipbin[/code] file as a [FlipbakeSpriteSet].
##
## Godot registers it by its class name. There is no need to use it directly.

const _BakedFiles := preload("baked_files.gd")
const _ENGINE_ERRORS := {
	FlipbakeError.NOT_A_BLOB: ERR_FILE_UNRECOGNIZED,
	FlipbakeError.TOO_NEW: ERR_FILE_UNRECOGNIZED,
	FlipbakeError.LOAD_FAILED: ERR_FILE_MISSING_DEPENDENCIES,
}


func _get_recognized_extensions() -> PackedStringArray:
	return PackedStringArray([_BakedFiles.EXTENSION])


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"FlipbakeSpriteSet"


# The editor asks every loader about every file.
func _get_resource_type(path: String) -> String:
	return "Resource" if _BakedFiles.is_blob(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "FlipbakeSpriteSet" if _BakedFiles.is_blob(path) else ""


# An export of selected scenes or resources takes only what these lists lead to.
func _get_dependencies(path: String, add_types: bool) -> PackedStringArray:
	var blob := FileAccess.get_file_as_bytes(path)
	var sprite_set := FlipbakeSpriteSet.parse(blob, FlipbakeError.new())
	var types := _files_beside(sprite_set, path) if sprite_set else {}
	# Godot follows nothing from a script, and nothing at all leads to this one.
	var add_on := (get_script() as Script).resource_path.get_base_dir().get_base_dir()
	for folder: String in DirAccess.get_directories_at(add_on):
		for file: String in DirAccess.get_files_at(add_on.path_join(folder)):
			if file.get_extension() == "gd":
				types[add_on.path_join(folder).path_join(file)] = "GDScript"

	var dependencies := PackedStringArray()
	for dependency: String in types:
		dependencies.append(dependency + "::" + types[dependency] if add_types else dependency)
	return dependencies


func _load(path: String, _original_path: String, _sub_threads: bool, cache_mode: int) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	if not file:
		return FileAccess.get_open_error()
	var error := FlipbakeError.new()
	var sprite_set := FlipbakeSpriteSet.parse(file.get_buffer(file.get_length()), error)
	if sprite_set:
		error = sprite_set.attach_files(_load_files(sprite_set, path, cache_mode))
	if error:
		push_error("%s: %s" % [path, error])
		return _ENGINE_ERRORS.get(error.code, ERR_FILE_CORRUPT)

	for sound: String in sprite_set.sound_files:
		if not sprite_set.get_sound(sound):
			push_warning('%s: The sound "%s" is missing, or Godot cannot play it.' % [path, sound])
	return sprite_set


# The type of each file that a set needs, by its path.
static func _files_beside(sprite_set: FlipbakeSpriteSet, blob_path: String) -> Dictionary:
	var files := {"Texture2D": sprite_set.image_files, "AudioStream": sprite_set.sound_files}
	var types := {}
	for type: String in files:
		for file: String in files[type]:
			types[_BakedFiles.beside(blob_path, file)] = type
	types.erase("")
	return types


static func _load_files(
		sprite_set: FlipbakeSpriteSet, blob_path: String, cache_mode: int
) -> Dictionary:
	var is_deep := cache_mode == CACHE_MODE_IGNORE_DEEP or cache_mode == CACHE_MODE_REPLACE_DEEP
	var mode := (cache_mode if is_deep else CACHE_MODE_REUSE) as ResourceLoader.CacheMode
	var types := _files_beside(sprite_set, blob_path)
	var files := {}
	for path: String in types:
		if ResourceLoader.exists(path, types[path]):
			files[path.get_file()] = ResourceLoader.load(path, types[path], mode)
	return files
