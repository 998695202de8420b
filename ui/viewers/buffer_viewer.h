// Shows a buffer of any size, from any source of bytes: as a table, a picture or a plot, read as any type.
#pragma once

#include "ui/viewers/byte_source.h"
#include "ui/widgets/text.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QSpinBox;
class QStackedWidget;
class QToolButton;

namespace cldeck {

class BufferGrid;
class BufferPlot;
class ImageViewer;
class Placeholder;

class BufferViewer : public QWidget {
    Q_OBJECT
public:
    enum class View : std::uint8_t { Decimal, Hexadecimal, Bits, Picture, HeatMap, Histogram, LinePlot };

    struct Content {
        ByteSource source;
        Layout layout;
        std::vector<std::uint64_t> shape = {}; // Empty for a buffer that is no grid.
        std::vector<std::uint64_t> group = {};
        std::optional<ByteSource> beside = {}; // Shown in a second table, which scrolls with the first.
        bool hasMismatches = false;
        bool isPicture = false;
    };

    /// Finds the layout of a type that is not built in. It returns at once, and calls back on the UI thread.
    using TypeResolver =
        std::function<void(const std::string& type, const std::function<void(const Result<Layout>&)>&)>;

    explicit BufferViewer(TypeResolver resolver);

    /// For the owner's own controls.
    [[nodiscard]] QHBoxLayout& tools() const { return *m_tools; }

    /// The user's choices stay for as long as the buffer's form does.
    void display(const Content& content);
    /// In the table, without leaving the current view.
    void select(std::uint64_t element);
    void goTo(std::uint64_t element);
    /// Where the element starts that is current in the table.
    [[nodiscard]] std::optional<std::uint64_t> currentOffset() const;
    /// To the table's menu.
    void addElementAction(QAction* action);
    void findNextMismatch() { find({Query::Kind::FindMismatch, m_layout}); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addControls();
    [[nodiscard]] View view() const;
    [[nodiscard]] ViewedBuffer viewed() const;
    void refreshView();
    void refreshAll();
    void reinterpret();
    void goToTyped();
    void findTyped();
    void find(Query query);
    void remark(const LiveText& text);

    TypeResolver m_resolver;
    Content m_content;
    Layout m_layout; // What the bytes are read as.
    QueryClient m_queries;
    LiveText m_statistics;

    BufferGrid* m_grid;
    BufferGrid* m_besideGrid;
    ImageViewer* m_image;
    BufferPlot* m_plot;
    QStackedWidget* m_views;
    Placeholder* m_placeholder;
    QHBoxLayout* m_tools;
    QComboBox* m_view;
    QComboBox* m_type;
    QSpinBox* m_rowWidth;
    QLineEdit* m_index;
    QLineEdit* m_wanted;
    QToolButton* m_nextMismatch;
    QLabel* m_footer;
};

/// The TypeResolver of a viewer that has no source to look types up in.
void builtinTypesOnly(const std::string& type, const std::function<void(const Result<Layout>&)>& receive);

} // namespace cldeck
