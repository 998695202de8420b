#include "ui/editor/document.h"

#include "core/compiler/bundle.h"
#include "ui/editor/code_editor.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QTimer>
#include <QVBoxLayout>

namespace cldeck {
namespace {

std::pair<QDateTime, qint64> stampOf(const fs::path& path)
{
    const QFileInfo info(qs(path));
    return {info.lastModified(), info.size()};
}

} // namespace

Document::Document(fs::path path, const std::optional<DecodedText>& content)
    : m_path(std::move(path)), m_untitled(!content), m_banner(new Banner("documentBanner")), m_editor(new CodeEditor)
{
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_banner);
    column->addWidget(m_editor, 1);
    setFocusProxy(m_editor);
    if (content) {
        restore(*content);
        m_editor->SendScintilla(QsciScintilla::SCI_EMPTYUNDOBUFFER);
        markSaved();
    }
    connect(m_editor, &QsciScintilla::modificationChanged, this, &Document::stateChanged);
    // A moment later, because many programs save by removing the file and making a new one.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this,
            [this] { QTimer::singleShot(100, this, &Document::noticeOutsideChange); });
}

bool Document::isModified() const
{
    return m_untitled || m_editor->isModified() || m_encoding != m_savedEncoding;
}

void Document::restore(const DecodedText& content)
{
    m_editor->replaceText(content.text);
    setEncoding(content.encoding);
}

void Document::setEncoding(Encoding encoding)
{
    m_encoding = encoding;
    emit stateChanged();
}

void Document::markSaved()
{
    m_untitled = false;
    m_savedEncoding = m_encoding;
    m_stamp = stampOf(m_path);
    m_editor->setModified(false);
    m_banner->clear();
    m_watcher.addPath(qs(m_path));
    emit stateChanged();
}

void Document::reload(std::optional<Charset> charset)
{
    const auto content = readTextFile(m_path, sourceLimit, charset);
    if (!content) {
        m_banner->say(Banner::Tone::Error, live(content.error().message));
        return;
    }
    restore(*content);
    markSaved();
}

bool Document::changedOnDisk() const
{
    return isFile(m_path) && stampOf(m_path) != m_stamp;
}

void Document::noticeOutsideChange()
{
    if (!isFile(m_path)) {
        // This may now be the only copy.
        m_untitled = true;
        m_banner->say(Banner::Tone::Warning,
                      [] { return tr("Another program has removed this file. Save it to keep it."); });
        emit stateChanged();
        return;
    }
    m_watcher.addPath(qs(m_path));
    if (changedOnDisk() && isModified()) {
        offerReload();
    } else if (changedOnDisk()) {
        reload();
        emit saved();
    }
}

void Document::offerReload()
{
    m_banner->say(Banner::Tone::Warning,
                  [] { return tr("Another program has changed this file, and it has unsaved edits here."); },
                  {{[] { return tr("Reload"); }, [this] { reload(); }},
                   {[] { return tr("Keep My Edits"); }, [this] { m_stamp = stampOf(m_path); }}});
}

bool Document::saveTo(const fs::path& path)
{
    if (path == m_path && !m_untitled && changedOnDisk()) {
        offerReload();
        return false;
    }
    const std::string text = m_editor->utf8Text();
    if (const auto written = writeTextFile(path, text, m_encoding); !written) {
        std::vector<Banner::Choice> choices;
        if (!encodeText(text, m_encoding)) {
            choices.push_back({[] { return tr("Save as UTF-8"); },
                               [this] {
                                   setEncoding({});
                                   saveTo(m_path);
                               }});
        }
        m_banner->say(Banner::Tone::Error, live(written.error().message), choices);
        return false;
    }
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    m_path = path;
    markSaved();
    emit saved();
    return true;
}

} // namespace cldeck
