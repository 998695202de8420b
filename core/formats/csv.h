// Tables of numbers as spreadsheets and people save them. What could be read in two ways is refused.
#pragma once

#include "core/formats/data_file.h"

namespace cldeck {

Result<DataArray> parseCsv(std::string_view file, const DataRequest& request);
Result<std::string> formatCsv(const Layout& layout, const DataArray& data);

} // namespace cldeck
