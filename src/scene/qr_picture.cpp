#include "sudoku/scene/qr_picture.hpp"

namespace sudoku::scene {

Scene qr_picture(const QrCode& code) {
    // The margin that ISO/IEC 18004 asks for.
    constexpr double quiet_zone = 4;
    // A little wider than a module, so that no hairline shows between two rows.
    constexpr Style modules{.stroke = Colour::ink, .width = 1.04};
    const auto side = static_cast<double>(code.size());
    Scene scene({{}, side, side});
    scene.keep_margin(quiet_zone);
    // A stroke through each run of dark modules is half as long to write as a box around it.
    Path path;
    for (std::size_t row = 0; row < code.size(); ++row) {
        const double middle = static_cast<double>(row) + 0.5;
        for (std::size_t end = 0; end < code.size(); ++end) {
            const std::size_t start = end;
            while (end < code.size() && code[row][end]) ++end;
            if (end > start)
                path.move_to({static_cast<double>(start), middle}).line_to({static_cast<double>(end), middle});
        }
    }
    scene.add(modules, std::move(path));
    return scene;
}

}  // namespace sudoku::scene
