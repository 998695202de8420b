// The types of the functions that are fetched by name. OpenCL's headers of different years lack some of them, or have
// other versions. Handles of the extensions' own types are plain pointers here.
#pragma once

#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder::fetched {

template <typename... Own>
using Command = cl_int(cl_command_queue, Own..., cl_uint, const cl_event*, cl_event*);
template <typename... Own>
using BufferedCommand = cl_int(void*, cl_command_queue, const cl_properties*, Own..., cl_uint, const cl_uint*, cl_uint*,
                               void**);
using Triple = const std::size_t*;
using std::size_t;

// NOLINTBEGIN(readability-identifier-naming): the API's own names
using clHostMemAllocINTEL = decltype(::clHostMemAllocINTEL);
using clDeviceMemAllocINTEL = decltype(::clDeviceMemAllocINTEL);
using clSharedMemAllocINTEL = decltype(::clSharedMemAllocINTEL);
using clMemFreeINTEL = decltype(::clMemFreeINTEL);
using clMemBlockingFreeINTEL = decltype(::clMemBlockingFreeINTEL);
using clGetMemAllocInfoINTEL = decltype(::clGetMemAllocInfoINTEL);
using clSetKernelArgMemPointerINTEL = decltype(::clSetKernelArgMemPointerINTEL);
using clEnqueueMemFillINTEL = decltype(::clEnqueueMemFillINTEL);
using clEnqueueMemsetINTEL = decltype(::clEnqueueMemsetINTEL);
using clEnqueueMemcpyINTEL = decltype(::clEnqueueMemcpyINTEL);
using clEnqueueMigrateMemINTEL = decltype(::clEnqueueMigrateMemINTEL);
using clEnqueueMemAdviseINTEL = decltype(::clEnqueueMemAdviseINTEL);

using clCreateCommandQueueWithPropertiesKHR = decltype(::clCreateCommandQueueWithProperties);
using clCreateProgramWithILKHR = decltype(::clCreateProgramWithIL);
using clCreateBufferWithPropertiesINTEL = decltype(::clCreateBufferWithProperties);
using clCreateImageWithPropertiesINTEL = decltype(::clCreateImageWithProperties);
using clCreateBufferNV = cl_mem(cl_context, cl_mem_flags, cl_bitfield, size_t, void*, cl_int*);
using clImportMemoryARM = cl_mem(cl_context, cl_mem_flags, const std::intptr_t*, void*, size_t, cl_int*);
using clCreateFromVA_APIMediaSurfaceINTEL = cl_mem(cl_context, cl_mem_flags, void*, cl_uint, cl_int*);
using clEnqueueAcquireVA_APIMediaSurfacesINTEL = Command<cl_uint, const cl_mem*>;
using clEnqueueReleaseVA_APIMediaSurfacesINTEL = Command<cl_uint, const cl_mem*>;
using clEnqueueAcquireGrallocObjectsIMG = Command<cl_uint, const cl_mem*>;
using clEnqueueReleaseGrallocObjectsIMG = Command<cl_uint, const cl_mem*>;
using clEnqueueAcquireExternalMemObjectsKHR = Command<cl_uint, const cl_mem*>;
using clEnqueueReleaseExternalMemObjectsKHR = Command<cl_uint, const cl_mem*>;
using clSVMAllocWithPropertiesKHR = void*(cl_context, const cl_properties*, cl_uint, size_t, cl_int*);
using clSVMFreeWithPropertiesKHR = cl_int(cl_context, const cl_properties*, cl_bitfield, void*);

using clCreateSemaphoreWithPropertiesKHR = void*(cl_context, const cl_properties*, cl_int*);
using clRetainSemaphoreKHR = cl_int(void*);
using clReleaseSemaphoreKHR = cl_int(void*);
using clEnqueueWaitSemaphoresKHR = Command<cl_uint, void* const*, const cl_ulong*>;
using clEnqueueSignalSemaphoresKHR = clEnqueueWaitSemaphoresKHR;
using clGetSemaphoreInfoKHR = cl_int(void*, cl_uint, size_t, void*, size_t*);
using clGetSemaphoreHandleForTypeKHR = cl_int(void*, cl_device_id, cl_uint, size_t, void*, size_t*);
using clReImportSemaphoreSyncFdKHR = cl_int(void*, cl_properties*, int);

using clCreateCommandBufferKHR = void*(cl_uint, const cl_command_queue*, const cl_properties*, cl_int*);
using clRetainCommandBufferKHR = cl_int(void*);
using clReleaseCommandBufferKHR = cl_int(void*);
using clFinalizeCommandBufferKHR = cl_int(void*);
using clGetCommandBufferInfoKHR = clGetSemaphoreInfoKHR;
using clEnqueueCommandBufferKHR = cl_int(cl_uint, cl_command_queue*, void*, cl_uint, const cl_event*, cl_event*);
using clCommandNDRangeKernelKHR = BufferedCommand<cl_kernel, cl_uint, Triple, Triple, Triple>;
using clCommandBarrierWithWaitListKHR = BufferedCommand<>;
using clCommandCopyBufferKHR = BufferedCommand<cl_mem, cl_mem, size_t, size_t, size_t>;
using clCommandCopyBufferRectKHR =
    BufferedCommand<cl_mem, cl_mem, Triple, Triple, Triple, size_t, size_t, size_t, size_t>;
using clCommandCopyBufferToImageKHR = BufferedCommand<cl_mem, cl_mem, size_t, Triple, Triple>;
using clCommandCopyImageKHR = BufferedCommand<cl_mem, cl_mem, Triple, Triple, Triple>;
using clCommandCopyImageToBufferKHR = BufferedCommand<cl_mem, cl_mem, Triple, Triple, size_t>;
using clCommandFillBufferKHR = BufferedCommand<cl_mem, const void*, size_t, size_t, size_t>;
using clCommandFillImageKHR = BufferedCommand<cl_mem, const void*, Triple, Triple>;
using clCommandSVMMemcpyKHR = BufferedCommand<void*, const void*, size_t>;
using clCommandSVMMemFillKHR = BufferedCommand<void*, const void*, size_t, size_t>;
// NOLINTEND(readability-identifier-naming)

} // namespace cldeck::recorder::fetched
