// The settings, each applied as soon as it is changed.
#pragma once

#include "ui/shell/preferences.h"

#include <QDialog>

namespace cldeck {

class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    /// Deletes itself when it closes.
    SettingsDialog(Preferences& preferences, QWidget* parent);
};

} // namespace cldeck
