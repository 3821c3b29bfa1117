#include "sudoku/scene/system/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace sudoku::scene {

QrCode qr_code(const std::string& text) {
    if (text.size() > longest_qr_text) return {};
    const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    QrCode rows(static_cast<std::size_t>(code.getSize()));
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) rows[y].push_back(code.getModule(x, y));
    }
    return rows;
}

}  // namespace sudoku::scene
