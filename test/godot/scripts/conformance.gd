extends Node
## Runs the conformance files and reports what happened. It is never told what to expect.

const Run := preload("conformance_run.gd")


func _ready() -> void:
	var json := FileAccess.get_file_as_string("res://cases.json")
	var files: Dictionary = _decode(JSON.parse_string(json))
	for file: String in files:
		var results := []
		for case: Dictionary in files[file]:
			results.append(_run(case))
		Report.value(file, _encode(results))
	Report.finish()


func _run(case: Dictionary) -> Dictionary:
	var error := FlipbakeError.new()
	var blob := FileAccess.get_file_as_bytes("res://" + case.blob)
	var sprite_set := FlipbakeSpriteSet.parse(blob, error)
	if not sprite_set:
		return {"error": error.code}
	var runs := {}
	for mode: String in case.modes:
		runs[mode] = Run.new(sprite_set, mode).run(case.steps)
	return {"error": null, "runs": runs}


## Numbers travel as their bits, since JSON in Godot is not exact.
func _decode(value: Variant) -> Variant:
	if value is String and value.begins_with("#"):
		var bytes: PackedByteArray = value.substr(1, 16).hex_decode()
		bytes.reverse()
		return bytes.decode_double(0)
	return _map(value, _decode)


func _encode(value: Variant) -> Variant:
	if value is float or value is int:
		var bytes := PackedFloat64Array([value]).to_byte_array()
		bytes.reverse()
		return "#" + bytes.hex_encode()
	return _map(value, _encode)


func _map(value: Variant, change: Callable) -> Variant:
	if value is Array:
		return value.map(change)
	if value is not Dictionary:
		return value
	var changed := {}
	for key: Variant in value:
		changed[key] = change.call(value[key])
	return changed
