#include "core/helpers/recorder/lent_memory.h"

#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"

#include <deque>

namespace cldeck::recorder {

constinit std::atomic<bool> anyLentMemory = false;

namespace {

struct Loan {
    std::uint64_t call = 0;
    std::uint64_t start = 0;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
};

struct Loans {
    std::mutex mutex;
    std::deque<Loan> open;
};

/// A checksum of the start, the middle and the end of the memory, or 0 if it cannot be read. The kernel does the
/// reading, because the memory may have been freed or may be a device's.
std::uint64_t sampleOf(const Loan& loan)
{
    const std::uint64_t piece = (options & trace::withData) != 0 ? 65536 : 512;
    std::string bytes(std::min(loan.size, 3 * piece), '\0');
    const bool whole = bytes.size() == loan.size;
    const std::array<MemoryPiece, 3> pieces = {{{loan.start, whole ? loan.size : piece},
                                                {loan.start + ((loan.size - piece) / 2), piece},
                                                {loan.start + loan.size - piece, piece}}};
    return readOwnMemory(std::span(pieces).first(whole ? 1 : 3), bytes) ? trace::checksumOf(bytes) : 0;
}

/// Of a rectangle or an image, only the first row is watched.
Loan loanOf(const PlainCall& call)
{
    const ApiFunction& function = apiFunction(call.id);
    const auto given = [&](std::string_view name) { return call.at(function.find(name)); };
    const std::uint64_t start = given(function.find("ptr") >= 0 ? "ptr" : "src_ptr");
    if (function.find("region") < 0)
        return {call.record, start, given("size")};
    const auto* region = call.at<const std::size_t*>(function.find("region"));
    if (call.id == FunctionId::clEnqueueWriteImage)
        return {call.record, start, region[0]};
    const auto* origin = call.at<const std::size_t*>(function.find("host_origin"));
    const std::uint64_t row = std::max(given("host_row_pitch"), region[0]);
    return {call.record,
            start + origin[0] + (origin[1] * row) + (origin[2] * std::max(given("host_slice_pitch"), row * region[1])),
            region[0]};
}

} // namespace

void watchLentMemory(const PlainCall& call)
{
    constexpr std::size_t loanLimit = 32;
    const OwnTime own;
    Loan loan = loanOf(call);
    if (loan.checksum = sampleOf(loan); loan.checksum == 0)
        return;
    const Locked<Loans> loans;
    std::erase_if(loans->open, [&loan](const Loan& earlier) {
        const bool same = earlier.start == loan.start && earlier.size == loan.size;
        if (same && earlier.checksum != loan.checksum)
            stream().write(trace::Code::HostChange, earlier.call);
        return same;
    });
    if (loans->open.size() == loanLimit)
        loans->open.pop_front();
    loans->open.push_back(loan);
    anyLentMemory = true;
}

void checkLentMemory()
{
    const OwnTime own;
    anyLentMemory = false;
    const std::deque<Loan> open = std::exchange(Locked<Loans>()->open, {});
    for (const Loan& loan : open) {
        if (sampleOf(loan) != loan.checksum)
            stream().write(trace::Code::HostChange, loan.call);
    }
}

} // namespace cldeck::recorder
