#include "core/api/extensions.h"

#include "core/base/strings.h"

#include <vector>

namespace cldeck {
namespace {

struct ExtensionPurpose {
    std::string_view names; // Separated by spaces. A name that ends in '*' is a prefix.
    Message text;
};

const std::vector<ExtensionPurpose>& extensionPurposes() // NOLINT(readability-function-size): a table
{
    static const std::vector<ExtensionPurpose> table = {
        {"cl_khr_fp16", Message::tr("Arithmetic with the type %1.").with("half")},
        {"cl_khr_fp64 cl_amd_fp64 __opencl_c_fp64", Message::tr("Arithmetic with the type %1.").with("double")},
        {"__opencl_c_int64 cles_khr_int64", Message::tr("Arithmetic with the type %1.").with("long")},
        {"__opencl_c_images", Message::tr("Whether kernels can take images and samplers.")},
        {"__opencl_c_read_write_images", Message::tr("One kernel can read and write the same image.")},
        {"__opencl_c_3d_image_writes cl_khr_3d_image_writes", Message::tr("Kernels can write %1 images.").with("3D")},
        {"cl_khr_srgb_image_writes", Message::tr("Kernels can write %1 images.").with("sRGB")},
        {"__opencl_c_atomic_order_acq_rel", Message::tr("Atomic operations accept %1.").with("memory_order_acq_rel")},
        {"__opencl_c_atomic_order_seq_cst", Message::tr("Atomic operations accept %1.").with("memory_order_seq_cst")},
        {"__opencl_c_atomic_scope_device", Message::tr("Atomic operations accept %1.").with("memory_scope_device")},
        {"__opencl_c_atomic_scope_all_devices",
         Message::tr("Atomic operations accept %1.").with("memory_scope_all_devices")},
        {"__opencl_c_device_enqueue", Message::tr("Kernels can launch other kernels.")},
        {"__opencl_c_generic_address_space", Message::tr("One pointer can point to global, local or private memory.")},
        {"__opencl_c_pipes", Message::tr("Kernels can pass packets to each other through pipes.")},
        {"__opencl_c_program_scope_global_variables", Message::tr("Global variables that last between launches.")},
        {"__opencl_c_subgroups cl_khr_subgroups cl_intel_subgroups* cl_intel_spirv_subgroups",
         Message::tr("Work-items cooperate in sub-groups, without local memory.")},
        {"__opencl_c_work_group_collective_functions cl_khr_work_group_uniform_arithmetic",
         Message::tr("Reductions, scans and broadcasts across a work-group.")},
        {"__opencl_c_integer_dot_product* cl_khr_integer_dot_product cl_arm_integer_dot_product* cl_qcom_dot_product8",
         Message::tr("Dot products of small integers.")},
        {"__opencl_c_kernel_clock* cl_khr_kernel_clock",
         Message::tr("Kernels can read a clock to time their own code.")},
        {"__opencl_c_ext_fp* cl_ext_float_atomics", Message::tr("Atomic operations on floating-point numbers.")},
        {"cl_khr_global_int32_base_atomics",
         Message::tr("Atomic add, subtract and exchange on %1.").with("global int")},
        {"cl_khr_local_int32_base_atomics", Message::tr("Atomic add, subtract and exchange on %1.").with("local int")},
        {"cl_khr_int64_base_atomics", Message::tr("Atomic add, subtract and exchange on %1.").with("long")},
        {"cl_khr_global_int32_extended_atomics",
         Message::tr("Atomic min, max and bit operations on %1.").with("global int")},
        {"cl_khr_local_int32_extended_atomics",
         Message::tr("Atomic min, max and bit operations on %1.").with("local int")},
        {"cl_khr_int64_extended_atomics", Message::tr("Atomic min, max and bit operations on %1.").with("long")},
        {"cl_ext_atomic_counters*", Message::tr("Fast counters that all work-items share.")},
        {"cl_khr_byte_addressable_store", Message::tr("Kernels can write single chars and shorts.")},
        {"cl_khr_icd*", Message::tr("The driver works beside others, through the loader.")},
        {"cl_khr_il_program", Message::tr("Programs can be given as %1.").with("SPIR-V")},
        {"cl_khr_spir", Message::tr("Programs can be given as %1.").with("SPIR")},
        {"cl_ext_cxx_for_opencl", Message::tr("Programs can be given as %1.").with("C++ for OpenCL")},
        {"cl_khr_spirv_* cl_intel_spirv_*", Message::tr("More that SPIR-V modules may use.")},
        {"cl_khr_spirv_queries", Message::tr("Tells which parts of SPIR-V are supported.")},
        {"cl_khr_gl_sharing cl_khr_gl_depth_images cl_khr_gl_msaa_sharing cl_APPLE_gl_sharing",
         Message::tr("Shares buffers or images with %1.").with("OpenGL")},
        {"cl_khr_egl_image cl_intel_egl_image_yuv", Message::tr("Shares buffers or images with %1.").with("EGL")},
        {"cl_khr_d3d10_sharing cl_nv_d3d10_sharing",
         Message::tr("Shares buffers or images with %1.").with("Direct3D 10")},
        {"cl_khr_d3d11_sharing cl_nv_d3d11_sharing cl_intel_d3d11_nv12_media_sharing",
         Message::tr("Shares buffers or images with %1.").with("Direct3D 11")},
        {"cl_khr_dx9_media_sharing cl_intel_dx9_media_sharing",
         Message::tr("Shares buffers or images with %1.").with("DirectX 9")},
        {"cl_intel_va_api_media_sharing", Message::tr("Shares buffers or images with %1.").with("VA-API")},
        {"cl_khr_gl_event", Message::tr("Commands can wait for work in %1.").with("OpenGL")},
        {"cl_khr_egl_event", Message::tr("Commands can wait for work in %1.").with("EGL")},
        {"cl_intel_simultaneous_sharing", Message::tr("Graphics APIs that one context can share with together.")},
        {"cl_intel_sharing_format_query*", Message::tr("Tells which image formats can be shared.")},
        {"cl_khr_external_memory* cl_arm_import_memory* cl_qcom_ext_host_ptr* cl_qcom_ion_host_ptr cl_qcom_dmabuf_host_ptr cl_qcom_android_*",
         Message::tr("Uses memory from other APIs without a copy.")},
        {"cl_khr_semaphore", Message::tr("Reusable signals between queues.")},
        {"cl_khr_external_semaphore*", Message::tr("Shares semaphores with APIs such as Vulkan.")},
        {"cl_khr_command_buffer* cl_qcom_recordable_queues",
         Message::tr("Records commands once, to run them many times.")},
        {"cl_khr_command_buffer_mutable*", Message::tr("Recorded launches can be changed.")},
        {"cl_khr_create_command_queue", Message::tr("Queues with property lists before OpenCL 2.0.")},
        {"cl_khr_priority_hints cl_qcom_priority_hint", Message::tr("Some work can be given priority.")},
        {"cl_khr_throttle_hints cl_qcom_perf_hint", Message::tr("Trades speed against power.")},
        {"cl_khr_device_uuid", Message::tr("Identifies it across processes and APIs.")},
        {"cl_khr_pci_bus_info", Message::tr("Where it is plugged in; tells equal cards apart.")},
        {"cl_khr_extended_versioning", Message::tr("Reports versions as numbers, also for extensions.")},
        {"cl_khr_depth_images", Message::tr("Images that hold depth.")},
        {"cl_khr_mipmap_image*", Message::tr("Images with several levels of detail.")},
        {"cl_khr_image2d_from_buffer cl_ext_image_from_buffer cl_amd_image2d_from_buffer*",
         Message::tr("An image can use a buffer's memory.")},
        {"cl_ext_image_requirements_info", Message::tr("Tells the size and alignment that an image needs.")},
        {"cl_ext_image_raw* cl_ext_image_un* __opencl_c_ext_image_* cl_intel_packed_yuv cl_intel_planar_yuv cl_amd_planar_yuv cl_qcom_compressed_* cl_qcom_other_image",
         Message::tr("More image formats.")},
        {"cl_qcom_accelerated_image_ops cl_qcom_vector_image_ops cl_intel_media_block_io",
         Message::tr("Works on several pixels in one call.")},
        {"cl_khr_initialize_memory", Message::tr("Clears local and private memory before a kernel runs.")},
        {"cl_khr_terminate_context cl_arm_controlled_kernel_termination",
         Message::tr("Running work can be ended early.")},
        {"cl_khr_suggested_local_work_size", Message::tr("Tells the local size that the driver would choose.")},
        {"cl_khr_async_work_group_copy_fence cl_khr_extended_async_copies",
         Message::tr("More control over copies to and from local memory.")},
        {"cl_khr_device_enqueue_local_arg_types", Message::tr("Enqueued blocks can take local pointers of any type.")},
        {"cl_khr_expect_assume cl_nv_pragma_unroll", Message::tr("Hints for the optimiser.")},
        {"cl_khr_extended_bit_ops cl_amd_popcnt cl_amd_media_ops* cl_qcom_bitreverse",
         Message::tr("More functions on bits and packed bytes.")},
        {"cl_khr_select_fprounding_mode", Message::tr("A pragma chooses how results are rounded.")},
        {"cl_khr_subgroup_extended_types", Message::tr("Sub-group functions take more types.")},
        {"cl_khr_subgroup_ballot cl_khr_subgroup_non_uniform_vote",
         Message::tr("Work-items of a sub-group vote on a condition.")},
        {"cl_khr_subgroup_non_uniform_arithmetic cl_khr_subgroup_clustered_reduce",
         Message::tr("Reductions over part of a sub-group.")},
        {"cl_khr_subgroup_shuffle* cl_khr_subgroup_rotate cl_qcom_subgroup_shuffle",
         Message::tr("Work-items of a sub-group exchange values.")},
        {"cl_khr_subgroup_named_barrier cl_intel_split_work_group_barrier",
         Message::tr("Barriers that hold back less of a work-group.")},
        {"cl_intel_required_subgroup_size cl_qcom_reqd_sub_group_size",
         Message::tr("A kernel can choose its sub-group size.")},
        {"cl_intel_subgroup_local_block_io cl_intel_subgroup_2d_block_io cl_intel_subgroup_buffer_prefetch cl_intel_subgroup_extended_block_read",
         Message::tr("A sub-group moves a block of memory at once.")},
        {"cl_intel_subgroup_matrix_* cl_intel_subgroup_split_matrix_* cl_arm_matrix_multiply",
         Message::tr("Multiplies small matrices in hardware.")},
        {"cl_intel_sigmoid", Message::tr("A built-in sigmoid function.")},
        {"cl_intel_devicelib_assert", Message::tr("Kernels can use assert.")},
        {"cl_intel_concurrent_dispatch", Message::tr("All work-groups of a launch can run at the same time.")},
        {"cl_intel_bfloat16*", Message::tr("Converts between float and bfloat16.")},
        {"cl_khr_unified_svm cl_intel_unified_shared_memory* cl_arm_shared_virtual_memory cl_amd_svm cl_ext_buffer_device_address",
         Message::tr("Memory is passed to kernels as plain pointers.")},
        {"cl_ext_device_fission cl_intel_device_partition_by_names", Message::tr("Splits a device into sub-devices.")},
        {"cl_ext_migrate_memobject cl_amd_copy_buffer_p2p", Message::tr("Moves buffers between devices.")},
        {"cl_ext_immutable_memory_objects", Message::tr("Buffers and images that cannot be changed.")},
        {"cl_nv_device_attribute_query cl_amd_device_attribute_query cl_intel_device_attribute_query cl_altera_device_temperature",
         Message::tr("Reports more about the hardware.")},
        {"cl_nv_compiler_options", Message::tr("Build options such as -cl-nv-verbose.")},
        {"cl_nv_create_buffer cl_intel_create_buffer_with_properties cl_intel_create_mem_object_properties cl_intel_mem_* cl_amd_bus_addressable_memory",
         Message::tr("More control over where a buffer is placed.")},
        {"cl_nv_copy_opts cl_nv_kernel_attribute", Message::tr("A private extension of %1's driver.").with("NVIDIA")},
        {"cl_pocl_content_size", Message::tr("Only the used part of a buffer is moved.")},
        {"cl_amd_printf cl_arm_printf cl_intel_printf", Message::tr("Kernels can call printf.")},
        {"cl_amd_vec3", Message::tr("Vectors of three elements.")},
        {"cl_amd_offline_devices", Message::tr("Builds for devices that are not installed.")},
        {"cl_amd_assembly_program", Message::tr("Programs can be written in assembly.")},
        {"cl_amd_event_callback", Message::tr("Callbacks for every state of an event.")},
        {"cl_intel_accelerator cl_intel_motion_estimation cl_intel_advanced_motion_estimation cl_intel_device_side_avc_motion_estimation cl_intel_spirv_device_side_avc_motion_estimation",
         Message::tr("Hardware that finds motion between video frames.")},
        {"cl_intel_command_queue_families cl_arm_job_slot_selection",
         Message::tr("The hardware that a queue can be tied to.")},
        {"cl_intel_driver_diagnostics", Message::tr("The driver gives advice on performance.")},
        {"cl_intel_exec_by_local_thread", Message::tr("Kernels can run on the calling thread.")},
        {"cl_intel_vec_len_hint", Message::tr("Hints for the optimiser.")},
        {"cl_intel_program_scope_host_pipe", Message::tr("Pipes between the host and kernels.")},
        {"cl_arm_core_id", Message::tr("A kernel can ask which core it runs on.")},
        {"cl_arm_non_uniform_work_group_size", Message::tr("The local size need not divide the global size.")},
        {"cl_arm_scheduling_controls cl_arm_thread_limit_hint",
         Message::tr("Ways to tune how work is handed to the cores.")},
        {"cl_arm_protected_memory_allocation cl_qcom_protected_context",
         Message::tr("Memory that the host cannot read.")},
        {"cl_qcom_ml_ops", Message::tr("Ready-made operations for neural networks.")},
    };
    return table;
}

} // namespace

Message describeExtension(std::string_view name)
{
    Message best;
    std::size_t longest = 0;
    for (const auto& [patterns, text] : extensionPurposes()) {
        for (const std::string_view pattern : split(patterns, ' ')) {
            if (pattern == name)
                return text;
            if (pattern.ends_with('*') && pattern.size() > longest &&
                name.starts_with(pattern.substr(0, pattern.size() - 1))) {
                best = text;
                longest = pattern.size();
            }
        }
    }
    return best;
}

} // namespace cldeck
