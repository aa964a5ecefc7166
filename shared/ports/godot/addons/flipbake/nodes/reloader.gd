@tool
extends Node
## Puts each new bake of a set into the running game.
##
## It runs in a game started from Godot's editor, or where the project setting
## [code]flipbake/reload_bakes[/code] is true. It reads the baked files themselves, since the editor
## imports them only once it has the focus again.

const BakedFiles := preload("../blob/baked_files.gd")
const Sections := preload("../blob/sections.gd")
const Textures := preload("../blob/textures.gd")

const _SETTING := "flipbake/reload_bakes"
const _INTERVAL_MS := 250
# A bake writes its files in turn, so a mismatch is reported only if it lasts.
const _TRIES_BEFORE_WARNING := 8
# These bytes of a blob hold its length and checksum, and the blob holds those of its pages.
const _HEADER_SIZE := 16

static var _is_enabled: bool = (
		ProjectSettings.get_setting(_SETTING, OS.has_feature("editor"))
		and not Engine.is_editor_hint()
)
static var _instance: Node

# By set, the time up to which its files are loaded. Holding the sets keeps Godot from loading a new
# blob later with its old imports.
var _loaded_at := {}
var _failures := {}
var _next_check := 0


static func watch(sprite_set: FlipbakeSpriteSet, user: Node) -> void:
	if not (_is_enabled and sprite_set):
		return
	if not BakedFiles.is_blob(sprite_set.resource_path):
		return
	if not is_instance_valid(_instance):
		_instance = new()
		_instance.name = "FlipbakeReloader"
		_instance.process_mode = PROCESS_MODE_ALWAYS
		user.get_tree().root.add_child.call_deferred(_instance, false, INTERNAL_MODE_BACK)
	var started_at := Time.get_unix_time_from_system() - Time.get_ticks_msec() / 1000.0
	_instance._loaded_at.get_or_add(sprite_set, int(started_at))


func _process(_delta: float) -> void:
	if Time.get_ticks_msec() < _next_check:
		return
	# The sets on an atlas share its pages.
	var decoded := {}
	for sprite_set: FlipbakeSpriteSet in _loaded_at.keys():
		if not _has_changed(sprite_set):
			_failures.erase(sprite_set)
			continue
		var error := _reload(sprite_set, decoded)
		_failures[sprite_set] = _failures.get(sprite_set, 0) + 1 if error else 0
		if _failures[sprite_set] == _TRIES_BEFORE_WARNING:
			push_warning("%s was not reloaded: %s" % [sprite_set.resource_path, error])
	_next_check = Time.get_ticks_msec() + _INTERVAL_MS


func _has_changed(sprite_set: FlipbakeSpriteSet) -> bool:
	var file := FileAccess.open(sprite_set.resource_path, FileAccess.READ)
	if not file:
		return false
	if file.get_buffer(_HEADER_SIZE) != sprite_set._blob.slice(0, _HEADER_SIZE):
		return true
	return _last_change(sprite_set, sprite_set.resource_path) > _loaded_at[sprite_set]


# The set stays as it was unless the whole bake is there.
func _reload(old: FlipbakeSpriteSet, decoded: Dictionary) -> FlipbakeError:
	var error := FlipbakeError.new()
	var baked := FlipbakeSpriteSet.parse(FileAccess.get_file_as_bytes(old.resource_path), error)
	if not baked:
		return error
	var changed_at := _last_change(baked, old.resource_path)
	var kept := {}
	for image: FlipbakePage in Textures.images_of(old.pages):
		kept[[image.file, image.checksum]] = old._files.get(image.file)

	var files := {}
	for image: FlipbakePage in Textures.images_of(baked.pages):
		if not image.bytes.is_empty():
			continue
		var path := BakedFiles.beside(old.resource_path, image.file)
		files[image.file] = kept.get([image.file, image.checksum])
		if files[image.file] and _time_of(path) <= _loaded_at[old]:
			continue
		if not decoded.get([path, image.checksum]):
			decoded[[path, image.checksum]] = _read_page(path, image.checksum)
		files[image.file] = decoded[[path, image.checksum]]
		if not files[image.file]:
			var cause := 'The page "%s" is missing, or is from another bake.' % image.file
			return FlipbakeError.new(FlipbakeError.LOAD_FAILED, cause)
	for file: String in baked.sound_files:
		var path := BakedFiles.beside(old.resource_path, file)
		var is_same: bool = old.get_sound(file) and _time_of(path) <= _loaded_at[old]
		var sound := null if is_same else _read_sound(path)
		files[file] = sound if sound else old.get_sound(file)

	error = baked.attach_files(files)
	if not error:
		_loaded_at[old] = maxi(_loaded_at[old], changed_at)
		old.replace_with(baked)
	return error


static func _read_page(path: String, checksum: int) -> Texture2D:
	if not FileAccess.file_exists(path):
		return null
	var file := FileAccess.get_file_as_bytes(path)
	if file.is_empty() or Sections.crc32(file) != checksum:
		return null
	return Textures.decode(file)


static func _read_sound(path: String) -> AudioStream:
	if not FileAccess.file_exists(path):
		return null
	var kinds := {"wav": AudioStreamWAV, "ogg": AudioStreamOggVorbis, "mp3": AudioStreamMP3}
	var reader: AudioStream = kinds.get(path.get_extension(), AudioStream).new()
	# Godot 4.3 reads only OGG files at run time.
	if reader.has_method(&"load_from_file"):
		return reader.call(&"load_from_file", path)
	return load(path) if ResourceLoader.exists(path) else null


static func _last_change(sprite_set: FlipbakeSpriteSet, blob_path: String) -> int:
	var last := 0
	for file: String in sprite_set.image_files + sprite_set.sound_files:
		last = maxi(last, _time_of(BakedFiles.beside(blob_path, file)))
	return last


static func _time_of(path: String) -> int:
	return FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0
