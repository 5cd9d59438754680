// Runs the emulated board until stdin ends. Prints its address, and on the next line its password.

#include "tests/lab/board/emulated_board.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    jetwright::test::EmulatedBoard board;
    if (const jetwright::Status booted = board.boot(); !booted) {
        qCritical("%s", qPrintable(booted.error().text()));
        return 1;
    }
    std::printf("%s\n%s\n", qPrintable(board.address().target),
                qPrintable(jetwright::test::EmulatedBoard::password()));
    std::fflush(stdout);
    while (std::getchar() != EOF) {
    }
    return 0;
}
