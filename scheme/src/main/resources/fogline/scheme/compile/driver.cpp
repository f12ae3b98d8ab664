// Calls a scheme's main. If that fails, it prints the cause and the addresses of the calls, for CppToolchain to read.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <string>
#include <type_traits>
#include <vector>
#if defined(__GLIBC__)
#include <execinfo.h>
extern "C" char __executable_start, etext;
#endif

namespace fogline_driver {

[[noreturn]] void fail(const char* cause, bool by_signal) {
    std::cout.flush();
    std::fflush(stdout);
    std::fprintf(stderr, "fogline-failure: %s\n", cause);
#if defined(__GLIBC__)
    void* frames[64];
    for (int i = 0, count = backtrace(frames, 64); i < count; i++) {
        char* address = static_cast<char*>(frames[i]);
        if (address > &__executable_start && address < &etext) {
#if defined(__PIE__)
            address -= reinterpret_cast<std::size_t>(&__executable_start);
#endif
            // A call leaves the address after itself, and a signal that of the instruction.
            std::fprintf(stderr, "fogline-frame: %zx\n", reinterpret_cast<std::size_t>(address) - (by_signal ? 0 : 1));
        }
    }
#endif
    std::_Exit(1);
}

void on_terminate() {
    try {
        if (std::current_exception()) {
            throw;
        }
    } catch (const std::exception& e) {
        fail(e.what(), false);
    } catch (...) {
    }
    fail("it was aborted", false);
}

void on_signal(int number) {
    fail(number == SIGFPE ? "a whole number is divided by zero"
                          : "it used memory that is not its own, or methods call each other too deeply",
         true);
}

void watch() {
    // A stack that has overflowed has no room for the handler.
    static char spare[1 << 18];
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK;
    sigaction(SIGFPE, &action, nullptr);
    sigaction(SIGSEGV, &action, nullptr);
    std::set_terminate(on_terminate);
}

template <typename Main>
void call(Main main, std::vector<std::string> arguments) {
    if constexpr (std::is_invocable_v<Main>) {
        main();
    } else {
        main(arguments);
    }
}

}  // namespace fogline_driver

int main(int count, char** words) {
    fogline_driver::watch();
    fogline_driver::call(FOGLINE_MAIN, {words + 1, words + count});
}
