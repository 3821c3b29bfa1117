#include "new_game_dialog.hpp"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <algorithm>

#include "qt_text.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/rules/kind.hpp"
#include "sudoku/rules/wording.hpp"

namespace sudoku::window {

void ask_for_new_game(QWidget* parent, const Catalog& words,
                      const std::function<void(const generate::Order&)>& accepted) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(qt_text(words("New game")));
    auto* kind = new QComboBox;
    auto* size = new QComboBox;
    auto* stars = new QComboBox;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(qt_text(words("OK")));
    buttons->button(QDialogButtonBox::Cancel)->setText(qt_text(words("Cancel")));
    kind->setObjectName("kind");
    size->setObjectName("size");
    stars->setObjectName("stars");
    auto* form = new QFormLayout(dialog);
    form->addRow(qt_text(words("&Kind")), kind);
    form->addRow(qt_text(words("&Size")), size);
    form->addRow(qt_text(words("&Level")), stars);
    form->addRow(buttons);

    const auto rules = [kind] { return rules::generated_kinds().at(static_cast<std::size_t>(kind->currentIndex())); };
    QObject::connect(size, &QComboBox::currentIndexChanged, dialog, [size, stars, rules, &words] {
        const int wanted = std::max(stars->currentIndex(), 0);
        stars->clear();
        for (int level = 1; level <= generate::most_stars(size->currentData().toInt(), rules()); ++level)
            stars->addItem(qt_text(i18n::starred_level(words, level)));
        stars->setCurrentIndex(std::min(wanted, stars->count() - 1));
    });
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, [size, rules] {
        const QVariant wanted = size->currentData();
        {
            const QSignalBlocker quiet(size);
            size->clear();
            for (const int each : sizes) {
                if (!generate::obstacle_to({.size = each, .kind = rules()}))
                    size->addItem(qt_text(i18n::size_name(each)), each);
            }
            size->setCurrentIndex(-1);
        }
        size->setCurrentIndex(size->findData(size->findData(wanted) < 0 ? usual_size : wanted));
    });
    for (const rules::Kind each : rules::generated_kinds()) kind->addItem(qt_text(rules::kind_name(words, each)));
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        accepted({.size = size->currentData().toInt(), .stars = stars->currentIndex() + 1, .kind = rules()});
    });
    dialog->open();
}

}  // namespace sudoku::window
