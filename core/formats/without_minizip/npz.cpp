// Takes the reader's place in a build for Windows whose prefix has no minizip.
#include "core/formats/npy.h"

namespace cldeck {

Result<DataArray> parseNpz(std::string_view /*file*/, const DataRequest& /*request*/)
{
    return badInput(
        Message::tr("This cldeck was built without minizip, so it reads no .npz file. Save the array as .npy."));
}

} // namespace cldeck
