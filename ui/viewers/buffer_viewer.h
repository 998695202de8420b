// Shows a buffer of any size, from any source of bytes: as a table, a picture or a plot, read as any type.
#pragma once

#include "ui/viewers/byte_source.h"
#include "ui/widgets/text.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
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
        std::vector<std::uint64_t> shape = {}; // Empty for a buffer that is not a grid.
        std::vector<std::uint64_t> group = {};
        std::optional<ByteSource> beside = {}; // Shown in a second table, which scrolls with the first.
        bool hasMismatches = false;
        bool isPicture = false;
        std::array<QString, 2> captions = {}; // Of the two tables, if there are two.
    };

    /// Finds the layout of a type that is not built in. It returns at once, and calls back on the UI thread.
    using TypeResolver =
        std::function<void(const std::string& type, const std::function<void(const Result<Layout>&)>&)>;

    explicit BufferViewer(TypeResolver resolver);

    /// The layout for the owner's own controls.
    [[nodiscard]] QHBoxLayout& tools() const { return *m_tools; }

    /// Keeps the user's choices if the buffer's size, type and shape are unchanged.
    void display(const Content& content);
    /// The next contents are shown from their start, even if they have the same size.
    void rewind();
    /// Selects an element in the table, without leaving the current view.
    void select(std::uint64_t element);
    void goTo(std::uint64_t element);
    /// Returns the byte offset of the table's current element.
    [[nodiscard]] std::optional<std::uint64_t> currentOffset() const;
    /// Adds an action to the table's context menu.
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
    Layout m_layout; // The type that the bytes are read as.
    QueryClient m_queries;
    LiveText m_statistics;

    BufferGrid* m_grid;
    BufferGrid* m_besideGrid;
    std::array<QLabel*, 2> m_captions;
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
