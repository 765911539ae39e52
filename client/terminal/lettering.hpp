#pragma once

#include <string>
#include <string_view>
#include <vector>

// Makes any text safe for a terminal, and measures it. Text stays UTF-8 throughout.
namespace tileturn::client {

enum class Charset { utf8, ascii };
Charset localeCharset();

// Its name, whether or not that locale is installed.
std::string localeOfMessages();

// Printable. In ASCII, our own symbols get stand-ins and other characters become question marks.
std::string spelledFor(Charset charset, std::string_view text);

// As `spelledFor`, less the joiners and modifiers whose width terminals disagree on.
std::string spelledForGrid(Charset charset, std::string_view text);

// These take what `spelledForGrid` gives.
int columnsOf(std::string_view text);
std::string cutTo(int columns, std::string_view text);
std::vector<std::string> wrapped(int columns, std::string_view text);

std::string repeated(std::string_view text, int times);

}  // namespace tileturn::client
