// NumPy's .npy files: any numeric or structured type, in either byte order and in C or Fortran order.
#pragma once

#include "core/formats/data_file.h"

namespace cldeck {

Result<DataArray> parseNpy(std::string_view file, const DataRequest& request);
/// One array of an .npz archive.
Result<DataArray> parseNpz(std::string_view file, const DataRequest& request);
Result<std::string> formatNpy(const Layout& layout, const DataArray& data);
std::optional<std::string> typeOfNpy(std::string_view start);

} // namespace cldeck
