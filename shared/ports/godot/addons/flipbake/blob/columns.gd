@tool
extends RefCounted
## Reads a blob's columns, and checks each by itself.

const Format := preload("format.gd")
const Sections := preload("sections.gd")
const Strings := preload("strings.gd")
const Tables := preload("tables.gd")


## Fills [param tables], and returns [code]null[/code] if all is well.
static func read(blob: PackedByteArray, tables: Tables) -> FlipbakeError:
	var sections := Sections.new()
	var error := sections.read(blob)
	if error:
		return error
	if sections.has(Format.TEXT_TAG):
		tables.text = Strings.read(sections.bytes_of(Format.TEXT_TAG))
	if tables.text.is_empty() or tables.text[0] != &"":
		return FlipbakeError.corrupt("strings")

	var rows := _count_rows(sections)
	rows["text"] = tables.text.size()
	var tag := 0
	for table: String in Format.TABLES:
		tag = (tag | 0xff) + 1
		for name: String in Format.TABLES[table]:
			var spec: Dictionary = Format.TABLES[table][name]
			var column: Variant = _read_column(sections, tag, spec, rows, table)
			if column == null:
				return FlipbakeError.corrupt("%s %s" % [table, name])
			tables.set("%s_%s" % [table, name], column)
			tag += 1
	return null


static func _count_rows(sections: Sections) -> Dictionary:
	var rows := {}
	for table: String in Format.TABLES:
		var first: Dictionary = Format.TABLES[table].values()[0]
		@warning_ignore("integer_division")
		var count := sections.size_of(256 * (rows.size() + 1)) / Format.SIZES[first.type]
		rows[table] = count
	return rows


## A packed array with a value for each row, or [code]null[/code] if the column breaks a rule.
static func _read_column(
		sections: Sections, tag: int, spec: Dictionary, rows: Dictionary, table: String
) -> Variant:
	var count: int = rows[table]
	var size := Format.SIZES[spec.type]
	var bytes := PackedByteArray()
	if sections.has(tag):
		bytes = sections.bytes_of(tag)
	else:
		bytes.resize(size)
		bytes.fill(0)
	if bytes.size() != size and bytes.size() != size * count:
		return null

	var column: Variant = _decode(bytes, spec.type)
	if count > 0 and not _obeys(column, spec, rows):
		return null
	if column.size() != count:
		var shared: Variant = column[0]
		column.resize(count)
		column.fill(shared)
	return column


static func _decode(bytes: PackedByteArray, type: Format.Type) -> Variant:
	match type:
		Format.Type.U16:
			var column := PackedInt32Array()
			column.resize(bytes.size() >> 1)
			for row: int in column.size():
				column[row] = bytes.decode_u16(row << 1)
			return column
		Format.Type.U32:
			var column := PackedInt64Array()
			column.resize(bytes.size() >> 2)
			for row: int in column.size():
				column[row] = bytes.decode_u32(row << 2)
			return column
		Format.Type.I32:
			return bytes.to_int32_array()
		Format.Type.F32:
			return bytes.to_float32_array()
		Format.Type.F64:
			return bytes.to_float64_array()
	return bytes


static func _obeys(column: Variant, spec: Dictionary, rows: Dictionary) -> bool:
	if spec.type == Format.Type.F32:
		return _are_finite(column, spec.get("least", -INF))
	if spec.type == Format.Type.F64:
		return _are_whole(column, spec.most)
	if spec.has("run_of"):
		return _are_runs(column, rows[spec.run_of])
	if spec.has("row_of"):
		return _are_up_to(column, rows[spec.row_of] - 1)
	return not spec.has("most") or _are_up_to(column, spec.most)


static func _are_finite(column: PackedFloat32Array, least: float) -> bool:
	for value: float in column:
		if not is_finite(value) or value < least:
			return false
	return true


static func _are_whole(column: PackedFloat64Array, most: float) -> bool:
	for value: float in column:
		if not (value >= 0.0 and value <= most and value == floorf(value)):
			return false
	return true


static func _are_runs(column: PackedInt32Array, most: int) -> bool:
	var before := 0
	for value: int in column:
		if value < before:
			return false
		before = value
	return before <= most


static func _are_up_to(column: PackedInt32Array, most: int) -> bool:
	for value: int in column:
		if value < 0 or value > most:
			return false
	return true
