// .npy, CSV, PNG and raw files, as this program and others write them.
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/data/fill.h"
#include "core/formats/csv.h"
#include "core/formats/npy.h"
#include "core/formats/png.h"
#include "tests/support/unit/unit.h"

#include <regex>

namespace cldeck::test {
namespace {

DataRequest requestFor(const char* type, std::optional<std::uint64_t> count = {})
{
    return {builtinLayout(type).value_or(Layout()), 1U << 20U, count};
}

/// The elements as text, or the error.
std::string read(Result<DataArray> (*parse)(std::string_view, const DataRequest&), std::string_view file,
                 const DataRequest& request)
{
    const auto data = parse(file, request);
    std::vector<std::string> elements;
    for (std::size_t offset = 0; data && offset < data->bytes.size(); offset += request.layout.size)
        elements.push_back(formatElement(request.layout, &data->bytes[offset]));
    return data ? join(elements, " ") : errorOf(data);
}

std::string npy(const std::string& type, const char* order, const char* shape, std::initializer_list<char> data)
{
    const std::string header = "{'descr': " + type + ", 'fortran_order': " + order + ", 'shape': " + shape + ", }\n";
    return std::string("\x93NUMPY\1\0", 8) + static_cast<char>(header.size()) + '\0' + header + std::string(data);
}

} // namespace

TEST_CASE("CSV reads as people save it")
{
    for (const char* file :
         {"1.5,2\n-3,4.25\n", "\uFEFF1.5,2\r\n-3,4.25", "1.5\t2\n-3\t4.25\n", "1,5;2\n-3;4,25\n",
          "a,b\n1.5,2\n\n-3,4.25\n\n", "Results; run one\n\nx,y\n\"1.5\",\"2\"\n\"-3\",\"4.25\"\n",
          "\"1,5\",2\n-3,\"4,25\"\n", "sep=;\n1.5;2;\n-3;4.25;\n", " 1.5   2\n-3  4.25 \n",
          ",a,b\n0,1.5,2\n1,−3,4.25\n", "1.5\r2\r-3\r4.25e0\r", "# saved by numpy\n1.5, +2, -3, 4.25"})
        CHECK_EQ(read(parseCsv, file, requestFor("float")), "1.5 2 -3 4.25");
}

TEST_CASE("CSV reads as programs write it")
{
    const std::initializer_list<std::pair<std::string, std::string>> cases = {
        {"pandas", ",0,1\n0,1.5,2.0\n1,-3.0,4.25\n"},
        {"pandas, a series", ",0\n0,1.5\n1,2.0\n2,-3.0\n3,4.25\n"},
        {"pandas, filtered", ",a,b\n3,1.5,2.0\n7,-3.0,4.25\n"},
        {"pandas, years", ",2020,2021\n0,1.5,2.0\n1,-3.0,4.25\n"},
        {"pandas, dates", ",0,1\n2020-01-01,1.5,2.0\n2020-01-02,-3.0,4.25\n"},
        {"write.csv", "\"\",\"V1\",\"V2\"\n\"1\",1.5,2\n\"2\",-3,4.25\n"},
        {"write.csv, names", "\"\",\"10\",\"20\"\n\"Mazda RX4\",1.5,2\n\"Valiant\",-3,4.25\n"},
        {"write.csv2", "\"\";\"a\";\"b\"\n\"one\";1,5;2\n\"two\";-3;4,25\n"},
        {"write.table", "\"a\" \"b\"\n\"1\" 1.5 2\n\"2\" -3 4.25\n"},
        {"savetxt", "# 1,2 \"\n1.500000000000000000e+00 2.000000000000000000e+00\n-3.0e+00 4.25e+00\n"},
        {"Python on Windows", "1.5\r\r\n2\r\r\n-3\r\r\n4.25\r\r\n"},
        {"Excel, CP1252", "A\xF1o;\r\n;\r\n\xB5m;\xB0\r\n1,5;2\r\n-3;4,25\r\n"},
        {"Excel, Shift-JIS", "\x95\x5C,\x83\x7C\r\n1.5,2\r\n-3,4.25\r\n"},
        {"Excel, from B2", ",,\r\n,NA,EU\r\n,1.5,2\r\n,-3,4.25\r\n"},
        {"Excel, UTF-16", encodeText("1.5\t2\r\n-3\t4.25", decodeText("\xFF\xFE").value().encoding).value()},
        {"a dated title", "Exported,2024-01-05\n\nx,y\n1.5,2\n-3,4.25\n"}};
    for (const auto& [name, file] : cases)
        CHECK_EQ(name + ": " + read(parseCsv, file, requestFor("float")), name + ": 1.5 2 -3 4.25");
}

TEST_CASE("CSV drops no cell")
{
    for (const std::string hole : {"NA", "\"\"", "#DIV/0!", "#N/A", "#¡VALOR!", "NULL", "-", "broken"}) {
        for (const char* file : {"x\n@\n2\n3\n", "1\n@\n3\n", "1\n@\n", "x,y\n@,@\n2.5,3\n", "x,y\n1.5,@\n",
                                 "x y\n@ 1\n2 3\n", "1 2\n@ 3\n", ",x\nfirst,@\nsecond,2\n"}) {
            const std::string text = replaced(file, "@", hole);
            CHECK_MESSAGE(read(parseCsv, text, requestFor("float")).starts_with("Row 2: "), text);
        }
    }
    for (const char* file : {"a,b\n1.5,\n2.5,\n", "a,b\n,1.5\n,2.5\n", "1.5,1\n2,\n", "a,b\n1.5,\n2,3\n", "1.5\n\n2\n",
                             "a,b\n,\n1.5,2\n", "1.5,2\n,\n", "a,b\n1.5,2.5,3\n4,5,\n"})
        CHECK_MESSAGE(
            std::regex_search(read(parseCsv, file, requestFor("float")), std::regex("^Row [23]: .* is empty")),
            std::string(file));
    REQUIRE_EQ(read(parseCsv, "Title\n\"\"\nx\n1.5\n", requestFor("float", 1)), "1.5");
    REQUIRE_EQ(read(parseCsv, "Title\nx\n1.5\n\n2\n", requestFor("float", 2)), "1.5 2");
    REQUIRE_EQ(read(parseCsv, "1, 2, 3,\n4,\n", requestFor("int")), "1 2 3 4");
}

TEST_CASE("CSV header of numbers is settled by the project")
{
    const auto with = [](const char* file, std::optional<bool> header, std::optional<std::uint64_t> count = {}) {
        DataRequest request = requestFor("float", count);
        request.header = header;
        return read(parseCsv, file, request);
    };
    const char* pandas = "0,1\n1.5,2.0\n";
    REQUIRE_CONTAINS(with(pandas, {}), "Row 1: This row could be data or the names");
    REQUIRE_EQ(with(pandas, true), "1.5 2");
    REQUIRE_EQ(with(pandas, false), "0 1 1.5 2");
    REQUIRE_EQ(with(pandas, {}, 2), "1.5 2");
    REQUIRE_EQ(with(pandas, {}, 4), "0 1 1.5 2");
    REQUIRE_EQ(with("0\n1\n2\n", {}), "0 1 2");
    REQUIRE_EQ(with("Sales\n\n2020,2021\n1.5,2\n", true), "1.5 2");
    REQUIRE_EQ(with("x,y\n1.5,2\n", true), "1.5 2");
    REQUIRE_CONTAINS(with("x,y\n1.5,2\n", false), "Row 1: \"x\" is not a number");
    REQUIRE_CONTAINS(with(",2020\nfirst,1.5\n", {}), "set the variable's \"header\" to true");
    REQUIRE_EQ(with(",2020\nfirst,1.5\n", true), "1.5");
    REQUIRE_CONTAINS(with(",y\n0.5,1\n1.5,2\n", {}), "Row 1: The first column has no name");
}

TEST_CASE("npy reads PyOpenCL vectors and nested structs")
{
    const std::string char3 = "[(('x', 's0'), '|i1'), (('y', 's1'), '|i1'), (('z', 's2'), '|i1'), ('padding0', '|i1')]";
    const std::string vectors = npy(char3, "False", "(2,)", {1, 2, 3, 9, 4, 5, 6, 9});
    REQUIRE_EQ(read(parseNpy, vectors, requestFor("char3")), "(1, 2, 3) (4, 5, 6)");
    REQUIRE_EQ(read(parseNpy, vectors, requestFor("char4")), "(1, 2, 3, 9) (4, 5, 6, 9)");
    REQUIRE_EQ(typeOfNpy(npy(char3, "False", "(9999999,)", {})), "char3");
    const std::string nested = "[('p', " + char3 + "), ('in', [('a', '|u1'), ('', '|V1')], (2,)), ('it\\'s', '|u1')]";
    REQUIRE_EQ(read(parseNpy, npy(nested, "False", "(1,)", {1, 2, 3, 9, 4, 9, 5, 9, 6}), requestFor("int")),
               "1 2 3 4 5 6");
    REQUIRE_CONTAINS(
        read(parseNpy, npy("[('a', [('b', '|u1', (60000,))], (60000,))]", "False", "(1,)", {}), requestFor("int")),
        "not a valid");
}

TEST_CASE("CSV refuses what it would have to guess")
{
    REQUIRE_CONTAINS(read(parseCsv, "1,5\n2,25\n", requestFor("float")), "Row 1: \"1,5\" could be one number or two");
    REQUIRE_EQ(read(parseCsv, "1,5\n2,25\n", requestFor("float", 2)), "1.5 2.25");
    REQUIRE_EQ(read(parseCsv, "1,5\n2,25\n", requestFor("float", 4)), "1 5 2 25");
    REQUIRE_CONTAINS(read(parseCsv, "7\n\"1,000\"\n", requestFor("int")),
                     "Row 2: \"1,000\" could have a decimal mark or a thousands");
    REQUIRE_CONTAINS(read(parseCsv, "1,5;2.5\n", requestFor("float")),
                     "\"2.5\" is not a number. This file's decimal mark is \",\"");
    REQUIRE_CONTAINS(read(parseCsv, "1,2,3\n4,,6\n", requestFor("int")), "Row 2: A cell is empty");
    REQUIRE_CONTAINS(read(parseCsv, "1,2,3\n4,5\n6,7,8\n", requestFor("int")), "Row 2: The number of cells is 2");
    REQUIRE_CONTAINS(read(parseCsv, "x\n\n1\n300\n", requestFor("uchar")), "Row 4: 300 does not fit the type uchar");
    REQUIRE_CONTAINS(read(parseCsv, "1.5x\n2\n", requestFor("float")), "Row 1: \"1.5x\" is not a number");
}

TEST_CASE("npy reads any order")
{
    REQUIRE_EQ(read(parseNpy, npy("'>i2'", "False", "(2,)", {1, 0, -1, -2}), requestFor("float")), "256 -2");
    REQUIRE_EQ(read(parseNpy, npy("'|u1'", "True", "(2, 3)", {1, 4, 2, 5, 3, 6}), requestFor("int3")),
               "(1, 2, 3) (4, 5, 6)");
    REQUIRE_EQ(read(parseNpy, npy("'|u1'", "True", "(2, 2, 2)", {0, 4, 2, 6, 1, 5, 3, 7}), requestFor("int")),
               "0 1 2 3 4 5 6 7");
    REQUIRE_EQ(read(parseNpy,
                    npy("[('shape', '|u1', (2,)), ('', '|V1'), ('b', '<i2')]", "False", "()", {1, 2, 9, 3, 0}),
                    requestFor("int")),
               "1 2 3");
    REQUIRE_CONTAINS(read(parseNpy, npy("'<i2'", "False", "(1,)", {0, 1}), requestFor("uchar")), "256 does not fit");
    REQUIRE_CONTAINS(read(parseNpy, npy("'<f4'", "False", "(99999999999,)", {}), requestFor("float")), "cut off");
    REQUIRE_CONTAINS(read(parseNpy, npy("'|O'", "False", "(1,)", {}), requestFor("float")), "does not hold numbers");
}

TEST_CASE("a picture is read back")
{
    const DataRequest grey = requestFor("ushort");
    const DataArray pixels{packNumbers(grey.layout, std::vector<Number>{258.0, 65535.0}).value(), {1, 2}};
    const std::string file = formatPng(grey.layout, pixels).value();
    REQUIRE_EQ(read(parsePng, file, grey), "258 65535");
    REQUIRE_CONTAINS(read(parsePng, file.substr(0, 50), grey), "cut off");
}

TEST_CASE("every type survives npy and CSV")
{
    forEachSeed([](Draw& draw) {
        const std::uint64_t seed = draw.bits();
        const Layout mixed{"S", 16, {{".a", Scalar::Char, 0}, {".b", Scalar::Double, 8}}};
        const Layout layout = seed % 8 == 0 ? mixed : requestFor(draw.oneOf(builtinTypeNames()).c_str()).layout;
        const DataArray data{
            generate(layout, 1 + draw.below(19), seed % 2 == 0 ? "random" : "i % 100", seed, {}).value()};
        const DataRequest request{layout, 1U << 20U};
        REQUIRE_UNARY(parseNpy(formatNpy(layout, data).value(), request).value().bytes == data.bytes);
        REQUIRE_UNARY(parseCsv(formatCsv(layout, data).value(), request).value().bytes == data.bytes);
    });
}

} // namespace cldeck::test
