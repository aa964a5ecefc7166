@tool
extends RefCounted
## Checks a blob's header and checksum, and finds its sections.

const NEWEST_VERSION := 2

const _MAGIC := 0x42504c46  # "FLPB"
const _HEADER_SIZE := 20
const _CHECKSUMMED_FROM := 16
const _ENTRY_SIZE := 12
const _ALIGNMENT := 8

var _blob: PackedByteArray
## Where each tag's entry is in the list of sections.
var _entries := {}


## Returns [code]null[/code] if the blob is whole.
func read(blob: PackedByteArray) -> FlipbakeError:
	var error := _check_header(blob)
	if error:
		return error
	var length := blob.decode_u32(8)
	var list_end := _HEADER_SIZE + blob.decode_u32(16) * _ENTRY_SIZE
	if blob.decode_u32(4) == 0 or list_end > length:
		return FlipbakeError.corrupt("header")

	_blob = blob
	for entry: int in range(_HEADER_SIZE, list_end, _ENTRY_SIZE):
		var tag := blob.decode_u32(entry)
		var offset := blob.decode_u32(entry + 4)
		if has(tag) or offset % _ALIGNMENT != 0 or offset + blob.decode_u32(entry + 8) > length:
			return FlipbakeError.corrupt("sections")
		_entries[tag] = entry
	return null


func has(tag: int) -> bool:
	return _entries.has(tag)


## In bytes; 0 for an absent section.
func size_of(tag: int) -> int:
	return _blob.decode_u32(_entries[tag] + 8) if has(tag) else 0


func bytes_of(tag: int) -> PackedByteArray:
	var offset := _blob.decode_u32(_entries[tag] + 4)
	return _blob.slice(offset, offset + size_of(tag))


static func _check_header(blob: PackedByteArray) -> FlipbakeError:
	var size := blob.size()
	if size < 4 or blob.decode_u32(0) != _MAGIC:
		var cause := "This is not a Flipbake blob. Load a baked .flipbin file."
		return FlipbakeError.new(FlipbakeError.NOT_A_BLOB, cause)
	# A later version may change anything after its number.
	if size >= 8 and blob.decode_u32(4) > NEWEST_VERSION:
		var cause := "The blob has the newer format %d. Update the Flipbake add-on."
		return FlipbakeError.new(FlipbakeError.TOO_NEW, cause % blob.decode_u32(4))
	var length := blob.decode_u32(8) if size >= 12 else 0
	var needed := maxi(length, _HEADER_SIZE)
	if size < needed:
		var cause := "The blob is cut off at byte %d of %d. Copy or bake it again."
		return FlipbakeError.new(FlipbakeError.TRUNCATED, cause % [size, needed])
	var checksum := blob.decode_u32(12)
	if length < _HEADER_SIZE or checksum != crc32(blob.slice(_CHECKSUMMED_FROM, length)):
		var cause := "The blob fails its checksum. Copy or bake it again."
		return FlipbakeError.new(FlipbakeError.CHECKSUM, cause)
	return null


## Godot offers no CRC-32, but gzip ends with one and a length, and outruns a loop in GDScript.
static func crc32(bytes: PackedByteArray) -> int:
	var gzip := bytes.compress(FileAccess.COMPRESSION_GZIP)
	return gzip.decode_u32(gzip.size() - 8)
