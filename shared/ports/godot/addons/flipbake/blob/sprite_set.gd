@tool
class_name FlipbakeSpriteSet
extends Resource
## The animations, pages and sounds of one baked [code].flipbin[/code] file.
##
## Load it like any other resource, and share it among any number of players:
## [codeblock]
## var player := FlipbakePlayer.new(preload("res://baked/hero.flipbin"))
## [/codeblock]
## Loading the file again with [constant ResourceLoader.CACHE_MODE_REPLACE] changes the set in place
## and emits [signal Resource.changed]. Its players keep their place. All properties are read-only.

const _Contents := preload("contents.gd")
const _Textures := preload("textures.gd")

# All that Godot copies when it reloads, duplicates or embeds the resource.
@export_storage var _source: Dictionary:
	get:
		return {"blob": _blob, "files": _files}
	set(value):
		_set_source(value)

## The name of the set in Flipbake.
var name: StringName:
	get:
		return _contents.name
## The factor by which the bake resized the art. Every length already includes it.
var scale: float:
	get:
		var baked := 0.0 if is_empty() else _contents.tables.set_scale[0]
		return baked if baked > 0.0 else 1.0
## Whether the baked pages' colors are multiplied by their alpha. Their textures' never are.
var premultiplied: bool:
	get:
		return _contents.tables.set_premultiplied.has(1)
## Whether any frame carries the character.
var has_motion: bool:
	get:
		return _contents.has_motion
## The images of the atlas.
var pages: Array[FlipbakePage]:
	get:
		return _contents.pages
## The animations, in the set's order.
var animations: Array[FlipbakeAnimation]:
	get:
		return _contents.animations
## The name of the animation that a player starts on.
var initial_animation: StringName:
	get:
		return &"" if is_empty() else _contents.initial.name
## A [PackedStringArray] of each slot's parts, by the slot's name.
var slots: Dictionary:
	get:
		return _contents.slots.duplicate(true)
## The names of the animations.
var animation_names: PackedStringArray:
	get:
		return _contents.tables.names_in(_contents.tables.animation_name)
## The names of the facings that any animation has.
var facing_names: PackedStringArray:
	get:
		var names := PackedStringArray()
		for direction: int in FlipbakePlayer.FACINGS.size():
			if _contents.tables.facing_direction.has(direction):
				names.append(FlipbakePlayer.FACINGS[direction])
		return names
## The names of the boxes on any frame.
var box_names: PackedStringArray:
	get:
		return _contents.tables.names_in(_contents.tables.box_name)
## The names of the points on any frame.
var point_names: PackedStringArray:
	get:
		return _contents.tables.names_in(_contents.tables.point_name)
## The files of the pages and maps that are not embedded.
var image_files: PackedStringArray:
	get = _get_image_files
## The files of the markers' sounds.
var sound_files: PackedStringArray:
	get:
		var files := Array(_contents.tables.names_in(_contents.tables.marker_sound))
		files.erase("")
		return PackedStringArray(files)

var _contents := _Contents.new()
var _blob := PackedByteArray()
var _files := {}


## Reads a blob that is not a resource, such as a download. The set can play at once, and be drawn
## after [method attach_files].
## [br]Returns [code]null[/code] for a blob that is damaged or too new. The cause is written into
## [param error], or printed if there is none.
static func parse(blob: PackedByteArray, error: FlipbakeError = null) -> FlipbakeSpriteSet:
	var sprite_set := FlipbakeSpriteSet.new()
	var refusal := sprite_set._contents.read(blob)
	if not refusal:
		sprite_set._blob = blob.duplicate()
		return sprite_set
	if error:
		error.code = refusal.code
		error.message = refusal.message
	else:
		push_error(refusal)
	return null


## Gives a parsed set its textures and sounds, and decodes its embedded pages. [param files] has a
## [Texture2D] for each of [member image_files], and an [AudioStream] for any of
## [member sound_files], by name. Returns [code]null[/code], or what is wrong with a page.
func attach_files(files: Dictionary) -> FlipbakeError:
	_files = files.duplicate()
	var error := _Textures.attach(pages, _files, premultiplied)
	_contents.drawings.clear()
	emit_changed()
	return error


## Makes this set hold what [param other] holds. Its players keep their place.
func replace_with(other: FlipbakeSpriteSet) -> void:
	_contents = other._contents
	_blob = other._blob
	_files = other._files
	# A threaded load must not move the players from its own thread.
	if OS.get_thread_caller_id() == OS.get_main_thread_id():
		emit_changed()
	else:
		emit_changed.call_deferred()


## Whether the set was made with [code]new()[/code], and so has nothing to play.
func is_empty() -> bool:
	return _contents.initial == null


## Whether the set has an animation of this name.
func has_animation(animation: StringName) -> bool:
	return _contents.by_key.has(animation)


## The animation of this name, or [code]null[/code].
func get_animation(animation: StringName) -> FlipbakeAnimation:
	return _contents.by_key.get(animation)


## The animation with this [member FlipbakeAnimation.id], or [code]null[/code].
func get_animation_by_id(id: int) -> FlipbakeAnimation:
	return _contents.by_key.get(id)


## The sound that a [member FlipbakeMarker.sound] names, or [code]null[/code] if it is missing.
func get_sound(file: String) -> AudioStream:
	return _files.get(file) as AudioStream


func _get_image_files() -> PackedStringArray:
	var files := PackedStringArray()
	for image: FlipbakePage in _Textures.images_of(pages):
		if image.bytes.is_empty() and not files.has(image.file):
			files.append(image.file)
	return files


func _set_source(source: Dictionary) -> void:
	var blob: PackedByteArray = source.get("blob", PackedByteArray())
	var other: FlipbakeSpriteSet = null if blob.is_empty() else parse(blob)
	if not other:
		return
	var error := other.attach_files(source.get("files", {}))
	if error:
		push_error(error)
	replace_with(other)
