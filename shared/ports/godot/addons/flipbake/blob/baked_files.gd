@tool
extends RefCounted
## Where the files of a bake are.

const EXTENSION := "flipbin"


static func is_blob(path: String) -> bool:
	return path.get_extension().to_lower() == EXTENSION


## The path of a page or a sound. It is empty if [param file] would lead to another folder.
static func beside(blob_path: String, file: String) -> String:
	if file.contains("/") or file.contains("\\") or file in ["", ".", ".."]:
		return ""
	return blob_path.get_base_dir().path_join(file)
