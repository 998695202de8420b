#include "ui/editor/document.h"

#include "core/compiler/bundle.h"
#include "ui/editor/code_editor.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QInputDialog>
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

Document::Document(fs::path path, std::string namedEncoding)
    : m_path(std::move(path)), m_namedEncoding(std::move(namedEncoding)), m_encoding{m_namedEncoding},
      m_banner(new Banner("documentBanner")), m_editor(new CodeEditor)
{
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_banner);
    column->addWidget(m_editor, 1);
    setFocusProxy(m_editor);
    connect(m_editor, &QsciScintilla::modificationAttempted, this, &Document::offerEncodings);
    connect(m_editor, &QsciScintilla::modificationChanged, this, &Document::stateChanged);
    // Wait a moment, because many programs save by removing the file and making a new one.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this,
            [this] { QTimer::singleShot(100, this, &Document::noticeOutsideChange); });
}

QStringList Document::commonEncodings()
{
    return {"CP1252", "CP1250", "CP1251", "KOI8-R", "CP932", "EUC-JP", "GB18030", "BIG5", "CP949", utf8Name};
}

bool Document::isModified() const
{
    return m_untitled || m_editor->isModified() || m_encoding != m_savedEncoding;
}

Result<> Document::load()
{
    CLDECK_TRY(const auto bytes, readFile(m_path, sourceLimit));
    const auto named = decodeText(bytes, m_namedEncoding);
    CLDECK_TRY(const auto content, at(m_path.string(), named ? named : decodeText(bytes)));
    // Undoing would bring back a text that belongs to another encoding, or to none.
    const bool undoable = !m_untitled && !m_editor->isReadOnly() && content.encoding.name == m_encoding.name;
    restore(content);
    if (!undoable)
        m_editor->SendScintilla(QsciScintilla::SCI_EMPTYUNDOBUFFER);
    if (!named)
        m_whyReadOnly = named.error().message;
    else if (content.encoding.name.empty() && !isUtf8(content.text))
        m_whyReadOnly = Message::tr("This file is not UTF-8.");
    m_editor->setReadOnly(!m_whyReadOnly.empty());
    markSaved();
    return {};
}

void Document::reload()
{
    if (const auto loaded = load(); !loaded)
        m_banner->say(Banner::Tone::Error, live(loaded.error().message));
}

void Document::restore(const DecodedText& content)
{
    if (!std::exchange(m_whyReadOnly, {}).empty())
        m_banner->clear();
    m_editor->setReadOnly(false);
    m_editor->replaceText(content.text);
    m_editor->highlightAs(m_path);
    m_encoding = content.encoding;
    emit stateChanged();
}

void Document::setNamedEncoding(const std::string& name)
{
    m_namedEncoding = name;
    if (!isModified() && !m_encoding.byteOrderMark)
        reload();
}

void Document::chooseEncoding(const std::string& name)
{
    if (const auto content = readTextFile(m_path, sourceLimit, name); !content) {
        m_banner->say(Banner::Tone::Error, live(content.error().message),
                      {{[] { return tr("Select Encoding…"); }, [this] { askForEncoding(); }}});
        return;
    }
    setNamedEncoding(name);
    emit encodingChosen();
}

void Document::askForEncoding()
{
    offerEncodings();
    bool accepted = false;
    const QString name = QInputDialog::getItem(this, tr("Encoding"), tr("Choose an encoding, or type its iconv name:"),
                                               commonEncodings(), 0, true, &accepted);
    if (accepted)
        chooseEncoding(name.trimmed().toStdString());
}

void Document::offerEncodings()
{
    if (!m_whyReadOnly.empty())
        m_banner->say(Banner::Tone::Warning,
                      live(joined(m_whyReadOnly, " ", Message::tr("Select the file's encoding to edit it."))),
                      {{[] { return tr("Select Encoding…"); }, [this] { askForEncoding(); }}});
}

void Document::convertToUtf8()
{
    // The byte-order mark keeps the project's encoding from being applied to the file.
    m_encoding = {utf8Name, !m_namedEncoding.empty() && m_namedEncoding != utf8Name};
    emit stateChanged();
}

void Document::markSaved()
{
    m_untitled = false;
    m_savedEncoding = m_encoding;
    m_stamp = stampOf(m_path);
    m_editor->setModified(false);
    m_editor->highlightAs(m_path);
    m_banner->clear();
    offerEncodings();
    m_watcher.addPath(qs(m_path));
    emit stateChanged();
}

bool Document::changedOnDisk() const
{
    return isFile(m_path) && stampOf(m_path) != m_stamp;
}

void Document::noticeOutsideChange()
{
    if (!isFile(m_path)) {
        // The editor may now hold the only copy.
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
    const auto bytes = at(path.string(), encodeText(text, m_encoding, readFile(m_path, sourceLimit).value_or("")));
    if (const auto written = bytes.and_then([&](const std::string& all) { return writeFileAtomically(path, all); });
        !written) {
        std::vector<Banner::Choice> choices;
        if (!bytes) {
            choices.push_back({[] { return tr("Save as UTF-8"); },
                               [this] {
                                   convertToUtf8();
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
