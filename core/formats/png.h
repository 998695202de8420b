// PNG pictures of 8 or 16 bits. Integers keep a sample's value; floating types hold it scaled to [0, 1].
#pragma once

#include "core/formats/data_file.h"

namespace cldeck {

Result<DataArray> parsePng(std::string_view file, const DataRequest& request);
Result<std::string> formatPng(const Layout& layout, const DataArray& data);
std::optional<std::string> typeOfPng(std::string_view start);

} // namespace cldeck
