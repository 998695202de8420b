// Boost.Compute: many small programs. A CPU gets serial algorithms, so two of those for GPUs are called directly.
#include "tests/corpus/device.h"

#include <boost/compute/algorithm/detail/radix_sort.hpp>
#include <boost/compute/algorithm/detail/scan_on_gpu.hpp>
#include <boost/compute/algorithm/inclusive_scan.hpp>
#include <boost/compute/algorithm/transform.hpp>
#include <boost/compute/container/vector.hpp>
#include <boost/compute/lambda.hpp>

int main() // NOLINT(bugprone-exception-escape)
{
    namespace compute = boost::compute;
    compute::command_queue& queue = compute::system::default_queue();
    std::vector<cl_uint> values(20011);
    std::ranges::generate(values, std::minstd_rand());
    compute::vector<cl_uint> keys(values.begin(), values.end(), queue);
    compute::vector<cl_uint> results(values.size(), queue.get_context());
    const auto print = [&](const char* name, const compute::vector<cl_uint>& vector) {
        compute::copy(vector.begin(), vector.end(), values.begin(), queue);
        cldeck::corpus::printChecksum(name, values);
    };
    compute::detail::radix_sort(keys.begin(), keys.end(), queue);
    print("sort", keys);
    compute::inclusive_scan(keys.begin(), keys.end(), results.begin(), queue);
    print("serial scan", results);
    compute::detail::scan_on_gpu(keys.begin(), keys.end(), results.begin(), true, 0U, compute::plus<cl_uint>(), queue);
    print("parallel scan", results);
    compute::transform(keys.begin(), keys.end(), results.begin(), (compute::_1 * 3) + 1, queue);
    print("transform", results);
}
