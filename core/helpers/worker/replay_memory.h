// The memory of a replay, and the transfers between its parts.
#pragma once

#include "core/helpers/worker/opencl.h"
#include "core/sanitizer/sanitizer.h"

#include <list>
#include <map>

namespace cldeck {

/// "clCreateImage returned CL_INVALID_IMAGE_SIZE.", or nothing for a success.
Message refusalOf(const char* call, cl_int status);

/// A transfer with memory that the device has refused does nothing. The launches that get that memory are refused.
class ReplayMemory {
public:
    using Rows = protocol::replay::Rows;

    ReplayMemory(OpenDevice device, sanitizer::Shadows& shadows);
    ReplayMemory(const ReplayMemory&) = delete;
    ReplayMemory& operator=(const ReplayMemory&) = delete;
    ~ReplayMemory();

    void create(const protocol::replay::NewMemory& plan);
    void free(std::uint32_t id);
    void write(const Rows& to, Bytes bytes);
    Bytes read(const Rows& from);
    void copy(const Rows& from, const Rows& to);
    void fill(const Rows& to, const Bytes& pattern);
    /// Waits for all of the queue's commands.
    cl_int finish();

    /// Fills in all of a launch's arguments that are values or memory. Returns why that has failed.
    Message bind(const std::vector<protocol::replay::Argument>& arguments,
                 std::vector<sanitizer::KernelArgument>& into);
    /// In the order of their addresses.
    [[nodiscard]] std::vector<sanitizer::SharedRange> sharedAllocations() const;
    /// Lets a kernel follow pointers into any of those.
    void declareSharedAllocations(cl_kernel kernel) const;
    /// Follows the launch, and copies back the parts that the device could not take in place.
    void unbind();

private:
    struct Held {
        protocol::replay::NewMemory plan;
        cl::Memory object = {};
        char* shared = nullptr;
        Message refusal = {};

        [[nodiscard]] bool isImage() const { return !plan.image.empty(); }
        /// The origin and the region of a part, in pixels for an image and else in bytes.
        [[nodiscard]] std::pair<std::array<std::size_t, 3>, std::array<std::size_t, 3>> boxOf(const Rows& part) const;
    };

    /// Null if the part is not inside memory that exists.
    Held* find(const Rows& part);
    void createImage(Held& held);
    cl_int transfer(const Held& held, const Rows& part, char* bytes, bool toDevice);
    Message bindPart(const Rows& part, bool isAlone, sanitizer::KernelArgument& into);
    /// Like find(), for a part that is about to be written.
    Held* findToWrite(const Rows& part);
    /// Replaces the application's pointers by ours, or the other way round.
    void translate(Bytes& bytes, bool toDevice);

    OpenDevice m_device;
    sanitizer::Shadows& m_shadows;
    bool m_hasSharedMemory = false;
    bool m_hasLostPointers = false; // Whether data has pointers into what is a plain buffer here.
    std::map<std::uint32_t, Held> m_held;
    std::array<std::map<std::uint64_t, const Held*>, 2> m_allocations; // By their end: ours, and the application's.
    std::list<Bytes> m_writes;
    std::vector<std::pair<cl::Memory, Rows>> m_parts; // Of the launch: sub-buffers, and copies with their place.
};

} // namespace cldeck
