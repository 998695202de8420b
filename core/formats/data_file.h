// A buffer's contents as a file. The extension picks the format; a new one is one row in data_file.cpp.
#pragma once

#include "core/base/files.h"
#include "core/data/layout.h"

namespace cldeck {

using Shape = std::vector<std::uint64_t>; // In elements, the fastest dimension first: width, height, depth.

struct DataArray {
    Bytes bytes;
    Shape shape = {}; // Empty if the file does not tell.
};

struct DataRequest {
    Layout layout;
    std::uint64_t limit = 0;                 // The largest allowed result, in bytes.
    std::optional<std::uint64_t> count = {}; // The elements expected, which can settle an ambiguity.
    std::optional<bool> header = {};         // Whether a row of a CSV file names its columns, if the project says.
    std::string array = {};                  // Of an .npz file. It may be empty if there is only one.
};

/// ".npy", ".csv" and so on.
std::vector<std::string> dataFileExtensions();
Result<> checkDataFileName(const fs::path& path);
bool isPictureFile(const fs::path& path);
/// Some formats are only read.
Result<> checkWritableDataFile(const fs::path& path);

/// The built-in type that holds the file's numbers as they are, going by its header; float where it does not tell.
std::string typeOfDataFile(const fs::path& path);

Result<DataArray> readDataFile(const fs::path& path, const DataRequest& request);
Result<> writeDataFile(const fs::path& path, const Layout& layout, const DataArray& data);

/// For the format readers: allocates that many components, unless they exceed the request's limit.
Result<Bytes> allocateFor(const DataRequest& request, std::uint64_t components);

} // namespace cldeck
