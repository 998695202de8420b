// Every function that is recorded. The recorder's entry points and the trace's decoder are both made from these rows.
//
// A row's position and its parameters are part of the trace format: add at the end, and change nothing but meanings.
// EXPORTED functions are symbols of the loader, with their symbol version. FETCHED ones come from
// clGetExtensionFunctionAddress. A description is "=MEANING" for a result that is no status, then for each parameter
//
//     [> or !]NAME[:MEANING][@LENGTH[/SECOND]]
//
// '>' marks what the driver writes, and '!' the memory that a command changes. LENGTH is a number, another parameter,
// "zero" for a list that ends in one, or "pairs" for keys and values that do. SECOND is the parameter that tells how
// much was written, or how long each string is. functions.h lists the meanings.
#pragma once

// clang-format off
#define CLDECK_ON "command_queue:queue "
#define CLDECK_WAIT " num_events_in_wait_list event_wait_list:event@num_events_in_wait_list >event:event"
#define CLDECK_STATUS " >errcode_ret:status"
#define CLDECK_ANSWER " param_value_size >param_value:answer@param_value_size/param_value_size_ret >param_value_size_ret"
#define CLDECK_QUERY " param_name:constant" CLDECK_ANSWER
#define CLDECK_NOTIFY " pfn_notify:pointer user_data:pointer"
#define CLDECK_DEVICES " num_devices device_list:device@num_devices"
#define CLDECK_NEW_MEMORY "=memory context:context flags:memoryFlags "
#define CLDECK_OBJECTS CLDECK_ON "num_objects mem_objects:memory@num_objects" CLDECK_WAIT
#define CLDECK_TEXTURE CLDECK_NEW_MEMORY "target:pointer miplevel texture" CLDECK_STATUS
#define CLDECK_RECTANGLE " buffer_origin@3 host_origin@3 region@3 buffer_row_pitch buffer_slice_pitch host_row_pitch host_slice_pitch ptr:pointer" CLDECK_WAIT
#define CLDECK_SUB_GROUP "kernel:kernel device:device param_name:constant input_value_size input_value:bytes@input_value_size" CLDECK_ANSWER
#define CLDECK_FILL " pattern:bytes@pattern_size pattern_size"
#define CLDECK_COPY " !dst_ptr:pointer src_ptr:pointer size" CLDECK_WAIT
#define CLDECK_SEMAPHORES CLDECK_ON "num_sema_objects sema_objects:semaphore@num_sema_objects sema_payload_list@num_sema_objects" CLDECK_WAIT
#define CLDECK_INTO "command_buffer:commandBuffer " CLDECK_ON "properties:properties@pairs "
#define CLDECK_SYNC " num_sync_points_in_wait_list sync_point_wait_list@num_sync_points_in_wait_list >sync_point >mutable_handle:pointer"
#define CLDECK_USM " properties:properties@pairs size alignment" CLDECK_STATUS

#define CLDECK_FUNCTIONS(EXPORTED, FETCHED) \
EXPORTED(clSetKernelArg, "1.0", "kernel:kernel arg_index arg_size arg_value:argument@arg_size") \
EXPORTED(clEnqueueNDRangeKernel, "1.0", CLDECK_ON "kernel:kernel work_dim global_work_offset@work_dim global_work_size@work_dim local_work_size@work_dim" CLDECK_WAIT) \
EXPORTED(clEnqueueTask, "1.0", CLDECK_ON "kernel:kernel" CLDECK_WAIT) \
EXPORTED(clEnqueueNativeKernel, "1.0", CLDECK_ON "user_func:pointer args:pointer cb_args num_mem_objects mem_list:memory@num_mem_objects args_mem_loc:pointer" CLDECK_WAIT) \
EXPORTED(clSetKernelArgSVMPointer, "2.0", "kernel:kernel arg_index arg_value:pointer") \
EXPORTED(clSetKernelExecInfo, "2.0", "kernel:kernel param_name:constant param_value_size param_value:bytes@param_value_size") \
EXPORTED(clFlush, "1.0", CLDECK_ON) \
EXPORTED(clFinish, "1.0", CLDECK_ON) \
EXPORTED(clWaitForEvents, "1.0", "num_events event_list:event@num_events") \
EXPORTED(clGetEventInfo, "1.0", "event:event" CLDECK_QUERY) \
EXPORTED(clGetEventProfilingInfo, "1.0", "event:event" CLDECK_QUERY) \
EXPORTED(clRetainEvent, "1.0", "event:event") \
EXPORTED(clReleaseEvent, "1.0", "event:event") \
EXPORTED(clCreateUserEvent, "1.1", "=event context:context" CLDECK_STATUS) \
EXPORTED(clSetUserEventStatus, "1.1", "event:event execution_status:execution") \
EXPORTED(clSetEventCallback, "1.1", "event:event command_exec_callback_type:execution" CLDECK_NOTIFY) \
EXPORTED(clEnqueueReadBuffer, "1.0", CLDECK_ON "buffer:memory blocking_read:blocking offset size ptr:pointer" CLDECK_WAIT) \
EXPORTED(clEnqueueWriteBuffer, "1.0", CLDECK_ON "!buffer:memory blocking_write:blocking offset size ptr:pointer" CLDECK_WAIT) \
EXPORTED(clEnqueueCopyBuffer, "1.0", CLDECK_ON "src_buffer:memory !dst_buffer:memory src_offset dst_offset size" CLDECK_WAIT) \
EXPORTED(clEnqueueFillBuffer, "1.2", CLDECK_ON "!buffer:memory" CLDECK_FILL " offset size" CLDECK_WAIT) \
EXPORTED(clEnqueueReadBufferRect, "1.1", CLDECK_ON "buffer:memory blocking_read:blocking" CLDECK_RECTANGLE) \
EXPORTED(clEnqueueWriteBufferRect, "1.1", CLDECK_ON "!buffer:memory blocking_write:blocking" CLDECK_RECTANGLE) \
EXPORTED(clEnqueueCopyBufferRect, "1.1", CLDECK_ON "src_buffer:memory !dst_buffer:memory src_origin@3 dst_origin@3 region@3 src_row_pitch src_slice_pitch dst_row_pitch dst_slice_pitch" CLDECK_WAIT) \
EXPORTED(clEnqueueReadImage, "1.0", CLDECK_ON "image:memory blocking_read:blocking origin@3 region@3 row_pitch slice_pitch ptr:pointer" CLDECK_WAIT) \
EXPORTED(clEnqueueWriteImage, "1.0", CLDECK_ON "!image:memory blocking_write:blocking origin@3 region@3 input_row_pitch input_slice_pitch ptr:pointer" CLDECK_WAIT) \
EXPORTED(clEnqueueCopyImage, "1.0", CLDECK_ON "src_image:memory !dst_image:memory src_origin@3 dst_origin@3 region@3" CLDECK_WAIT) \
EXPORTED(clEnqueueFillImage, "1.2", CLDECK_ON "!image:memory fill_color:bytes@16 origin@3 region@3" CLDECK_WAIT) \
EXPORTED(clEnqueueCopyImageToBuffer, "1.0", CLDECK_ON "src_image:memory !dst_buffer:memory src_origin@3 region@3 dst_offset" CLDECK_WAIT) \
EXPORTED(clEnqueueCopyBufferToImage, "1.0", CLDECK_ON "src_buffer:memory !dst_image:memory src_offset dst_origin@3 region@3" CLDECK_WAIT) \
EXPORTED(clEnqueueMapBuffer, "1.0", "=pointer " CLDECK_ON "buffer:memory blocking_map:blocking map_flags:mapFlags offset size" CLDECK_WAIT CLDECK_STATUS) \
EXPORTED(clEnqueueMapImage, "1.0", "=pointer " CLDECK_ON "image:memory blocking_map:blocking map_flags:mapFlags origin@3 region@3 >image_row_pitch >image_slice_pitch" CLDECK_WAIT CLDECK_STATUS) \
EXPORTED(clEnqueueUnmapMemObject, "1.0", CLDECK_ON "!memobj:memory mapped_ptr:pointer" CLDECK_WAIT) \
EXPORTED(clEnqueueMigrateMemObjects, "1.2", CLDECK_ON "num_mem_objects mem_objects:memory@num_mem_objects flags:migrationFlags" CLDECK_WAIT) \
EXPORTED(clEnqueueMarkerWithWaitList, "1.2", CLDECK_ON CLDECK_WAIT) \
EXPORTED(clEnqueueBarrierWithWaitList, "1.2", CLDECK_ON CLDECK_WAIT) \
EXPORTED(clEnqueueMarker, "1.0", CLDECK_ON ">event:event") \
EXPORTED(clEnqueueBarrier, "1.0", CLDECK_ON) \
EXPORTED(clEnqueueWaitForEvents, "1.0", CLDECK_ON "num_events event_list:event@num_events") \
EXPORTED(clSVMAlloc, "2.0", "=pointer context:context flags:memoryFlags size alignment") \
EXPORTED(clSVMFree, "2.0", "=nothing context:context svm_pointer:pointer") \
EXPORTED(clEnqueueSVMFree, "2.0", CLDECK_ON "num_svm_pointers svm_pointers:pointer@num_svm_pointers pfn_free_func:pointer user_data:pointer" CLDECK_WAIT) \
EXPORTED(clEnqueueSVMMemcpy, "2.0", CLDECK_ON "blocking_copy:blocking" CLDECK_COPY) \
EXPORTED(clEnqueueSVMMemFill, "2.0", CLDECK_ON "!svm_ptr:pointer" CLDECK_FILL " size" CLDECK_WAIT) \
EXPORTED(clEnqueueSVMMap, "2.0", CLDECK_ON "blocking_map:blocking flags:mapFlags svm_ptr:pointer size" CLDECK_WAIT) \
EXPORTED(clEnqueueSVMUnmap, "2.0", CLDECK_ON "!svm_ptr:pointer" CLDECK_WAIT) \
EXPORTED(clEnqueueSVMMigrateMem, "2.1", CLDECK_ON "num_svm_pointers svm_pointers:pointer@num_svm_pointers sizes@num_svm_pointers flags:migrationFlags" CLDECK_WAIT) \
EXPORTED(clCreateBuffer, "1.0", CLDECK_NEW_MEMORY "size host_ptr:pointer" CLDECK_STATUS) \
EXPORTED(clCreateBufferWithProperties, "3.0", "=memory context:context properties:properties@pairs flags:memoryFlags size host_ptr:pointer" CLDECK_STATUS) \
EXPORTED(clCreateSubBuffer, "1.1", "=memory buffer:memory flags:memoryFlags buffer_create_type:constant buffer_create_info:region" CLDECK_STATUS) \
EXPORTED(clCreateImage, "1.2", CLDECK_NEW_MEMORY "image_format:format image_desc:image host_ptr:pointer" CLDECK_STATUS) \
EXPORTED(clCreateImageWithProperties, "3.0", "=memory context:context properties:properties@pairs flags:memoryFlags image_format:format image_desc:image host_ptr:pointer" CLDECK_STATUS) \
EXPORTED(clCreateImage2D, "1.0", CLDECK_NEW_MEMORY "image_format:format image_width image_height image_row_pitch host_ptr:pointer" CLDECK_STATUS) \
EXPORTED(clCreateImage3D, "1.0", CLDECK_NEW_MEMORY "image_format:format image_width image_height image_depth image_row_pitch image_slice_pitch host_ptr:pointer" CLDECK_STATUS) \
EXPORTED(clCreatePipe, "2.0", CLDECK_NEW_MEMORY "pipe_packet_size pipe_max_packets properties:properties@pairs" CLDECK_STATUS) \
EXPORTED(clRetainMemObject, "1.0", "memobj:memory") \
EXPORTED(clReleaseMemObject, "1.0", "memobj:memory") \
EXPORTED(clSetMemObjectDestructorCallback, "1.1", "memobj:memory" CLDECK_NOTIFY) \
EXPORTED(clGetMemObjectInfo, "1.0", "memobj:memory" CLDECK_QUERY) \
EXPORTED(clGetImageInfo, "1.0", "image:memory" CLDECK_QUERY) \
EXPORTED(clGetPipeInfo, "2.0", "pipe:memory" CLDECK_QUERY) \
EXPORTED(clGetSupportedImageFormats, "1.0", "context:context flags:memoryFlags image_type:constant num_entries >image_formats:format@num_entries/num_image_formats >num_image_formats") \
EXPORTED(clCreateKernel, "1.0", "=kernel program:program kernel_name:text" CLDECK_STATUS) \
EXPORTED(clCreateKernelsInProgram, "1.0", "program:program num_kernels >kernels:kernel@num_kernels/num_kernels_ret >num_kernels_ret") \
EXPORTED(clCloneKernel, "2.1", "=kernel source_kernel:kernel" CLDECK_STATUS) \
EXPORTED(clRetainKernel, "1.0", "kernel:kernel") \
EXPORTED(clReleaseKernel, "1.0", "kernel:kernel") \
EXPORTED(clGetKernelInfo, "1.0", "kernel:kernel" CLDECK_QUERY) \
EXPORTED(clGetKernelArgInfo, "1.2", "kernel:kernel arg_index" CLDECK_QUERY) \
EXPORTED(clGetKernelWorkGroupInfo, "1.0", "kernel:kernel device:device" CLDECK_QUERY) \
EXPORTED(clGetKernelSubGroupInfo, "2.1", CLDECK_SUB_GROUP) \
EXPORTED(clGetPlatformIDs, "1.0", "num_entries >platforms:platform@num_entries/num_platforms >num_platforms") \
EXPORTED(clGetPlatformInfo, "1.0", "platform:platform" CLDECK_QUERY) \
EXPORTED(clGetDeviceIDs, "1.0", "platform:platform device_type:deviceType num_entries >devices:device@num_entries/num_devices >num_devices") \
EXPORTED(clGetDeviceInfo, "1.0", "device:device" CLDECK_QUERY) \
EXPORTED(clCreateSubDevices, "1.2", "in_device:device properties:properties@zero num_devices >out_devices:device@num_devices/num_devices_ret >num_devices_ret") \
EXPORTED(clRetainDevice, "1.2", "device:device") \
EXPORTED(clReleaseDevice, "1.2", "device:device") \
EXPORTED(clGetDeviceAndHostTimer, "2.1", "device:device >device_timestamp >host_timestamp") \
EXPORTED(clGetHostTimer, "2.1", "device:device >host_timestamp") \
EXPORTED(clCreateContext, "1.0", "=context properties:properties@pairs num_devices devices:device@num_devices" CLDECK_NOTIFY CLDECK_STATUS) \
EXPORTED(clCreateContextFromType, "1.0", "=context properties:properties@pairs device_type:deviceType" CLDECK_NOTIFY CLDECK_STATUS) \
EXPORTED(clRetainContext, "1.0", "context:context") \
EXPORTED(clReleaseContext, "1.0", "context:context") \
EXPORTED(clGetContextInfo, "1.0", "context:context" CLDECK_QUERY) \
EXPORTED(clSetContextDestructorCallback, "3.0", "context:context" CLDECK_NOTIFY) \
EXPORTED(clCreateCommandQueue, "1.0", "=queue context:context device:device properties:queueFlags" CLDECK_STATUS) \
EXPORTED(clCreateCommandQueueWithProperties, "2.0", "=queue context:context device:device properties:properties@pairs" CLDECK_STATUS) \
EXPORTED(clRetainCommandQueue, "1.0", CLDECK_ON) \
EXPORTED(clReleaseCommandQueue, "1.0", CLDECK_ON) \
EXPORTED(clGetCommandQueueInfo, "1.0", CLDECK_ON CLDECK_QUERY) \
EXPORTED(clSetCommandQueueProperty, "1.0", CLDECK_ON "properties:queueFlags enable:bool >old_properties:queueFlags") \
EXPORTED(clSetDefaultDeviceCommandQueue, "2.1", "context:context device:device " CLDECK_ON) \
EXPORTED(clCreateSampler, "1.0", "=sampler context:context normalized_coords:bool addressing_mode:constant filter_mode:constant" CLDECK_STATUS) \
EXPORTED(clCreateSamplerWithProperties, "2.0", "=sampler context:context sampler_properties:properties@pairs" CLDECK_STATUS) \
EXPORTED(clRetainSampler, "1.0", "sampler:sampler") \
EXPORTED(clReleaseSampler, "1.0", "sampler:sampler") \
EXPORTED(clGetSamplerInfo, "1.0", "sampler:sampler" CLDECK_QUERY) \
EXPORTED(clCreateProgramWithSource, "1.0", "=program context:context count strings:texts@count/lengths lengths@count" CLDECK_STATUS) \
EXPORTED(clCreateProgramWithBinary, "1.0", "=program context:context" CLDECK_DEVICES " lengths@num_devices binaries:binaries@num_devices/lengths >binary_status:code@num_devices" CLDECK_STATUS) \
EXPORTED(clCreateProgramWithBuiltInKernels, "1.2", "=program context:context" CLDECK_DEVICES " kernel_names:text" CLDECK_STATUS) \
EXPORTED(clCreateProgramWithIL, "2.1", "=program context:context il:binary@length length" CLDECK_STATUS) \
EXPORTED(clRetainProgram, "1.0", "program:program") \
EXPORTED(clReleaseProgram, "1.0", "program:program") \
EXPORTED(clBuildProgram, "1.0", "program:program" CLDECK_DEVICES " options:text" CLDECK_NOTIFY) \
EXPORTED(clCompileProgram, "1.2", "program:program" CLDECK_DEVICES " options:text num_input_headers input_headers:program@num_input_headers header_include_names:texts@num_input_headers" CLDECK_NOTIFY) \
EXPORTED(clLinkProgram, "1.2", "=program context:context" CLDECK_DEVICES " options:text num_input_programs input_programs:program@num_input_programs" CLDECK_NOTIFY CLDECK_STATUS) \
EXPORTED(clGetProgramInfo, "1.0", "program:program" CLDECK_QUERY) \
EXPORTED(clGetProgramBuildInfo, "1.0", "program:program device:device" CLDECK_QUERY) \
EXPORTED(clSetProgramReleaseCallback, "2.2", "program:program" CLDECK_NOTIFY) \
EXPORTED(clSetProgramSpecializationConstant, "2.2", "program:program spec_id spec_size spec_value:bytes@spec_size") \
EXPORTED(clUnloadCompiler, "1.0", "") \
EXPORTED(clUnloadPlatformCompiler, "1.2", "platform:platform") \
EXPORTED(clGetExtensionFunctionAddress, "1.0", "=pointer func_name:text") \
EXPORTED(clGetExtensionFunctionAddressForPlatform, "1.2", "=pointer platform:platform func_name:text") \
EXPORTED(clCreateFromGLBuffer, "1.0", CLDECK_NEW_MEMORY "bufobj" CLDECK_STATUS) \
EXPORTED(clCreateFromGLTexture, "1.2", CLDECK_TEXTURE) \
EXPORTED(clCreateFromGLTexture2D, "1.0", CLDECK_TEXTURE) \
EXPORTED(clCreateFromGLTexture3D, "1.0", CLDECK_TEXTURE) \
EXPORTED(clCreateFromGLRenderbuffer, "1.0", CLDECK_NEW_MEMORY "renderbuffer" CLDECK_STATUS) \
EXPORTED(clGetGLObjectInfo, "1.0", "memobj:memory >gl_object_type:constant >gl_object_name") \
EXPORTED(clGetGLTextureInfo, "1.0", "memobj:memory" CLDECK_QUERY) \
EXPORTED(clGetGLContextInfoKHR, "1.0", "properties:properties@pairs" CLDECK_QUERY) \
EXPORTED(clEnqueueAcquireGLObjects, "1.0", CLDECK_OBJECTS) \
EXPORTED(clEnqueueReleaseGLObjects, "1.0", CLDECK_OBJECTS) \
EXPORTED(clCreateEventFromGLsyncKHR, "1.1", "=event context:context sync:pointer" CLDECK_STATUS) \
EXPORTED(clCreateFromEGLImageKHR, "1.0", "=memory context:context egldisplay:pointer eglimage:pointer flags:memoryFlags properties:properties@pairs" CLDECK_STATUS) \
EXPORTED(clEnqueueAcquireEGLObjectsKHR, "1.0", CLDECK_OBJECTS) \
EXPORTED(clEnqueueReleaseEGLObjectsKHR, "1.0", CLDECK_OBJECTS) \
EXPORTED(clCreateEventFromEGLSyncKHR, "1.0", "=event context:context sync:pointer display:pointer" CLDECK_STATUS) \
EXPORTED(clCreateSubDevicesEXT, "1.1", "in_device:device properties:properties@zero num_entries >out_devices:device@num_entries/num_devices >num_devices") \
EXPORTED(clRetainDeviceEXT, "1.1", "device:device") \
EXPORTED(clReleaseDeviceEXT, "1.1", "device:device") \
EXPORTED(clGetKernelSubGroupInfoKHR, "2.0", CLDECK_SUB_GROUP) \
FETCHED(clHostMemAllocINTEL, "=pointer context:context" CLDECK_USM) \
FETCHED(clDeviceMemAllocINTEL, "=pointer context:context device:device" CLDECK_USM) \
FETCHED(clSharedMemAllocINTEL, "=pointer context:context device:device" CLDECK_USM) \
FETCHED(clMemFreeINTEL, "context:context ptr:pointer") \
FETCHED(clMemBlockingFreeINTEL, "context:context ptr:pointer") \
FETCHED(clGetMemAllocInfoINTEL, "context:context ptr:pointer" CLDECK_QUERY) \
FETCHED(clSetKernelArgMemPointerINTEL, "kernel:kernel arg_index arg_value:pointer") \
FETCHED(clEnqueueMemFillINTEL, CLDECK_ON "!dst_ptr:pointer" CLDECK_FILL " size" CLDECK_WAIT) \
FETCHED(clEnqueueMemsetINTEL, CLDECK_ON "!dst_ptr:pointer value size" CLDECK_WAIT) \
FETCHED(clEnqueueMemcpyINTEL, CLDECK_ON "blocking:blocking" CLDECK_COPY) \
FETCHED(clEnqueueMigrateMemINTEL, CLDECK_ON "ptr:pointer size flags:migrationFlags" CLDECK_WAIT) \
FETCHED(clEnqueueMemAdviseINTEL, CLDECK_ON "ptr:pointer size advice" CLDECK_WAIT) \
EXPORTED(clGetKernelSuggestedLocalWorkSize, "3.1", CLDECK_ON "kernel:kernel work_dim global_work_offset@work_dim global_work_size@work_dim >suggested_local_work_size@work_dim") \
FETCHED(clCreateCommandQueueWithPropertiesKHR, "=queue context:context device:device properties:properties@pairs" CLDECK_STATUS) \
FETCHED(clCreateProgramWithILKHR, "=program context:context il:binary@length length" CLDECK_STATUS) \
FETCHED(clCreateBufferWithPropertiesINTEL, "=memory context:context properties:properties@pairs flags:memoryFlags size host_ptr:pointer" CLDECK_STATUS) \
FETCHED(clCreateImageWithPropertiesINTEL, "=memory context:context properties:properties@pairs flags:memoryFlags image_format:format image_desc:image host_ptr:pointer" CLDECK_STATUS) \
FETCHED(clCreateBufferNV, CLDECK_NEW_MEMORY "flags_NV:pointer size host_ptr:pointer" CLDECK_STATUS) \
FETCHED(clImportMemoryARM, CLDECK_NEW_MEMORY "properties:properties@pairs memory:pointer size" CLDECK_STATUS) \
FETCHED(clCreateFromVA_APIMediaSurfaceINTEL, CLDECK_NEW_MEMORY "surface:pointer plane" CLDECK_STATUS) \
FETCHED(clEnqueueAcquireVA_APIMediaSurfacesINTEL, CLDECK_OBJECTS) \
FETCHED(clEnqueueReleaseVA_APIMediaSurfacesINTEL, CLDECK_OBJECTS) \
FETCHED(clEnqueueAcquireGrallocObjectsIMG, CLDECK_OBJECTS) \
FETCHED(clEnqueueReleaseGrallocObjectsIMG, CLDECK_OBJECTS) \
FETCHED(clEnqueueAcquireExternalMemObjectsKHR, CLDECK_OBJECTS) \
FETCHED(clEnqueueReleaseExternalMemObjectsKHR, CLDECK_OBJECTS) \
FETCHED(clSVMAllocWithPropertiesKHR, "=pointer context:context properties:properties@pairs svm_type_index size" CLDECK_STATUS) \
FETCHED(clSVMFreeWithPropertiesKHR, "context:context properties:properties@pairs flags:pointer ptr:pointer") \
FETCHED(clCreateSemaphoreWithPropertiesKHR, "=semaphore context:context sema_props:properties@pairs" CLDECK_STATUS) \
FETCHED(clRetainSemaphoreKHR, "sema_object:semaphore") \
FETCHED(clReleaseSemaphoreKHR, "sema_object:semaphore") \
FETCHED(clEnqueueWaitSemaphoresKHR, CLDECK_SEMAPHORES) \
FETCHED(clEnqueueSignalSemaphoresKHR, CLDECK_SEMAPHORES) \
FETCHED(clGetSemaphoreInfoKHR, "sema_object:semaphore" CLDECK_QUERY) \
FETCHED(clGetSemaphoreHandleForTypeKHR, "sema_object:semaphore device:device handle_type:constant handle_size >handle_ptr:bytes@handle_size/handle_size_ret >handle_size_ret") \
FETCHED(clReImportSemaphoreSyncFdKHR, "sema_object:semaphore reimport_props:properties@pairs fd") \
FETCHED(clCreateCommandBufferKHR, "=commandBuffer num_queues queues:queue@num_queues properties:properties@pairs" CLDECK_STATUS) \
FETCHED(clRetainCommandBufferKHR, "command_buffer:commandBuffer") \
FETCHED(clReleaseCommandBufferKHR, "command_buffer:commandBuffer") \
FETCHED(clFinalizeCommandBufferKHR, "command_buffer:commandBuffer") \
FETCHED(clGetCommandBufferInfoKHR, "command_buffer:commandBuffer" CLDECK_QUERY) \
FETCHED(clEnqueueCommandBufferKHR, "num_queues queues:queue@num_queues command_buffer:commandBuffer" CLDECK_WAIT) \
FETCHED(clCommandNDRangeKernelKHR, CLDECK_INTO "kernel:kernel work_dim global_work_offset@work_dim global_work_size@work_dim local_work_size@work_dim" CLDECK_SYNC) \
FETCHED(clCommandBarrierWithWaitListKHR, CLDECK_INTO CLDECK_SYNC) \
FETCHED(clCommandCopyBufferKHR, CLDECK_INTO "src_buffer:memory !dst_buffer:memory src_offset dst_offset size" CLDECK_SYNC) \
FETCHED(clCommandCopyBufferRectKHR, CLDECK_INTO "src_buffer:memory !dst_buffer:memory src_origin@3 dst_origin@3 region@3 src_row_pitch src_slice_pitch dst_row_pitch dst_slice_pitch" CLDECK_SYNC) \
FETCHED(clCommandCopyBufferToImageKHR, CLDECK_INTO "src_buffer:memory !dst_image:memory src_offset dst_origin@3 region@3" CLDECK_SYNC) \
FETCHED(clCommandCopyImageKHR, CLDECK_INTO "src_image:memory !dst_image:memory src_origin@3 dst_origin@3 region@3" CLDECK_SYNC) \
FETCHED(clCommandCopyImageToBufferKHR, CLDECK_INTO "src_image:memory !dst_buffer:memory src_origin@3 region@3 dst_offset" CLDECK_SYNC) \
FETCHED(clCommandFillBufferKHR, CLDECK_INTO "!buffer:memory" CLDECK_FILL " offset size" CLDECK_SYNC) \
FETCHED(clCommandFillImageKHR, CLDECK_INTO "!image:memory fill_color:bytes@16 origin@3 region@3" CLDECK_SYNC) \
FETCHED(clCommandSVMMemcpyKHR, CLDECK_INTO "!dst_ptr:pointer src_ptr:pointer size" CLDECK_SYNC) \
FETCHED(clCommandSVMMemFillKHR, CLDECK_INTO "!svm_ptr:pointer" CLDECK_FILL " size" CLDECK_SYNC)
// clang-format on
