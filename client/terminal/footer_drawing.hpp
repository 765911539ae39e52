#pragma once

#include <string>
#include <string_view>

#include "client/terminal/page_metrics.hpp"
#include "client/terminal/scene.hpp"

// Below the board: a message and the key bar, or the command line and its hints.
namespace tileturn::client {

constexpr int messageRows = 2;
constexpr int footerRows = messageRows + 2;

void drawFooter(Picture& picture, int row, const Scene& scene);

// The footer without its keys. `lead` goes before the usual guidance.
void drawMessage(Picture& picture, int row, const Scene& scene, const std::string& lead = "");

// Each key can be clicked too.
void drawKeys(Picture& picture, int row, const Shortcuts& shortcuts);

void drawParagraph(Picture& picture, int row, int rows, std::string_view text, Style style);
bool fitsMessageRows(std::string_view text, Extent window);

}  // namespace tileturn::client
