# What generated C++ gets once it mentions one of these names. Those that start with saa:: go into that namespace.
support:
  INT_MAX: {cpp: "#include <climits>"}
  INT_MIN: {cpp: "#include <climits>"}
  LLONG_MAX: {cpp: "#include <climits>"}
  LLONG_MIN: {cpp: "#include <climits>"}
  std::floor: {cpp: "#include <cmath>"}
  std::ceil: {cpp: "#include <cmath>"}
  std::sqrt: {cpp: "#include <cmath>"}
  std::exp: {cpp: "#include <cmath>"}
  std::log: {cpp: "#include <cmath>"}
  std::log10: {cpp: "#include <cmath>"}
  std::sin: {cpp: "#include <cmath>"}
  std::cos: {cpp: "#include <cmath>"}
  std::tan: {cpp: "#include <cmath>"}
  std::isnan: {cpp: "#include <cmath>"}
  std::fmod: {cpp: "#include <cmath>"}
  std::int8_t: {cpp: "#include <cstdint>"}
  std::numeric_limits: {cpp: "#include <limits>"}
  std::shared_ptr: {cpp: "#include <memory>"}
  std::make_shared: {cpp: "#include <memory>"}
  std::runtime_error: {cpp: "#include <stdexcept>"}
  std::out_of_range: {cpp: "#include <stdexcept>"}
  std::invalid_argument: {cpp: "#include <stdexcept>"}
  std::string: {cpp: "#include <string>"}
  std::u16string: {cpp: "#include <string>"}
  std::is_same_v: {cpp: "#include <type_traits>"}
  std::is_floating_point_v: {cpp: "#include <type_traits>"}
  std::make_unsigned_t: {cpp: "#include <type_traits>"}
  std::exchange: {cpp: "#include <utility>"}
  std::move: {cpp: "#include <utility>"}
  std::vector: {cpp: "#include <vector>"}
  std::cout: {cpp: "#include <iostream>"}
  std::cerr: {cpp: "#include <iostream>"}
  std::map: {cpp: "#include <map>"}
  saa::add:
    cpp: |
      template <typename A, typename B>
      constexpr auto add(A a, B b) {
          using Bits = std::make_unsigned_t<decltype(a + b)>;
          return static_cast<decltype(a + b)>(static_cast<Bits>(a) + static_cast<Bits>(b));
      }
  saa::subtract:
    cpp: |
      template <typename A, typename B>
      constexpr auto subtract(A a, B b) {
          using Bits = std::make_unsigned_t<decltype(a - b)>;
          return static_cast<decltype(a - b)>(static_cast<Bits>(a) - static_cast<Bits>(b));
      }
  saa::multiply:
    cpp: |
      template <typename A, typename B>
      constexpr auto multiply(A a, B b) {
          using Bits = std::make_unsigned_t<decltype(a * b)>;
          return static_cast<decltype(a * b)>(static_cast<Bits>(a) * static_cast<Bits>(b));
      }
  saa::divide:
    cpp: |
      template <typename A, typename B>
      constexpr auto divide(A a, B b) {
          if (b == 0) throw std::runtime_error("/ by zero");
          return b == -1 ? saa::subtract(decltype(a / b)(0), a) : a / b;
      }
  saa::remainder:
    cpp: |
      template <typename A, typename B>
      constexpr auto remainder(A a, B b) {
          if (b == 0) throw std::runtime_error("/ by zero");
          return b == -1 ? 0 : a % b;
      }
  saa::shiftLeft:
    cpp: |
      template <typename T>
      constexpr auto shiftLeft(T a, long long by) {
          int places = static_cast<int>(by & (sizeof(+a) * 8 - 1));
          return static_cast<decltype(+a)>(static_cast<std::make_unsigned_t<decltype(+a)>>(a) << places);
      }
  saa::shiftRight:
    cpp: |
      template <typename T>
      constexpr auto shiftRight(T a, long long by) {
          int places = static_cast<int>(by & (sizeof(+a) * 8 - 1));
          return a >> places;
      }
  saa::shiftRightUnsigned:
    cpp: |
      template <typename T>
      constexpr auto shiftRightUnsigned(T a, long long by) {
          int places = static_cast<int>(by & (sizeof(+a) * 8 - 1));
          return static_cast<decltype(+a)>(static_cast<std::make_unsigned_t<decltype(+a)>>(a) >> places);
      }
  saa::min:
    cpp: |
      #include <cmath>
      template <typename A, typename B>
      auto min(A a, B b) {
          decltype(a + b) x = a, y = b;
          if constexpr (std::is_floating_point_v<decltype(x)>) {
              if (std::isnan(x) || (x == y && std::signbit(x))) return x;
          }
          return x < y ? x : y;
      }
  saa::max:
    cpp: |
      #include <cmath>
      template <typename A, typename B>
      auto max(A a, B b) {
          decltype(a + b) x = a, y = b;
          if constexpr (std::is_floating_point_v<decltype(x)>) {
              if (std::isnan(x) || (x == y && std::signbit(y))) return x;
          }
          return x > y ? x : y;
      }
  saa::upperCase:
    cpp: |
      #include <locale>
      inline std::string upperCase(const std::string& text) {
          std::u16string units = saa::units(text);
          std::u16string result;
          for (char16_t unit : units) {
              if (unit == u'ß') {
                  result += u"SS";
                  continue;
              }
              result += static_cast<char16_t>(std::toupper(static_cast<wchar_t>(unit), saa::letters(unit)));
          }
          return saa::utf8(result);
      }
  saa::lowerCase:
    cpp: |
      #include <locale>
      inline std::string lowerCase(const std::string& text) {
          std::u16string units = saa::units(text);
          std::u16string result;
          for (char16_t unit : units) {
              result += static_cast<char16_t>(std::tolower(static_cast<wchar_t>(unit), saa::letters(unit)));
          }
          return saa::utf8(result);
      }
  saa::letters:
    cpp: |
      #include <locale>
      inline const std::locale& letters(char16_t unit) {
          if (unit < 0x80) return std::locale::classic();
          static const std::locale unicode("C.UTF-8");
          return unicode;
      }
  saa::negate:
    cpp: |
      template <typename T>
      constexpr auto negate(T a) {
          return saa::subtract(0, a);
      }
  saa::abs:
    cpp: |
      #include <cmath>
      template <typename T>
      auto abs(T a) {
          if constexpr (std::is_floating_point_v<T>) return std::fabs(a);
          else return a < 0 ? saa::negate(a) : a;
      }
  saa::truncate:
    cpp: |
      template <typename T>
      T truncate(double x) {
          using Wide = decltype(+T());
          constexpr Wide least = std::numeric_limits<Wide>::min(), most = std::numeric_limits<Wide>::max();
          if (std::isnan(x)) return 0;
          return static_cast<T>(x <= least ? least : x >= static_cast<double>(most) ? most : static_cast<Wide>(x));
      }
  saa::round:
    cpp: |
      inline long long round(double x) {
          double below = std::floor(x);
          return saa::truncate<long long>(x - below >= 0.5 ? below + 1 : below);
      }
  saa::pow:
    cpp: |
      #include <cmath>
      inline double pow(double base, double exponent) {
          return std::fabs(base) == 1 && !std::isfinite(exponent) ? NAN : std::pow(base, exponent);
      }
  saa::units:
    cpp: |
      // The UTF-16 units of a UTF-8 string, which is what lengths and positions count.
      inline std::u16string units(const std::string& text) {
          std::u16string result;
          for (std::size_t at = 0; at < text.size();) {
              char32_t point = static_cast<unsigned char>(text[at++]);
              int more = point >= 0xF0 ? 3 : point >= 0xE0 ? 2 : point >= 0xC0 ? 1 : 0;
              if (more > 0) point &= 0x3F >> more;
              for (; more > 0 && at < text.size(); more--) point = point << 6 | (text[at++] & 0x3F);
              if (point > 0xFFFF) result += static_cast<char16_t>(0xD7C0 + (point >> 10));
              result += static_cast<char16_t>(point > 0xFFFF ? 0xDC00 + (point & 0x3FF) : point);
          }
          return result;
      }
  saa::utf8:
    cpp: |
      inline std::string utf8(const std::u16string& units) {
          std::string result;
          for (std::size_t at = 0; at < units.size(); at++) {
              char32_t point = units[at];
              if (point >> 10 == 0x36 && units[at + 1] >> 10 == 0x37) point = ((point - 0xD7C0) << 10) + (units[++at] & 0x3FF);
              int more = point > 0xFFFF ? 3 : point > 0x7FF ? 2 : point > 0x7F ? 1 : 0;
              result += static_cast<char>((more > 0 ? 0xFF80 >> more : 0) | point >> 6 * more);
              while (more-- > 0) result += static_cast<char>(0x80 | (point >> 6 * more & 0x3F));
          }
          return result;
      }
  saa::decimal:
    cpp: |
      #include <charconv>
      #include <cmath>
      template <typename T>
      std::string decimal(T x) {
          if (std::isnan(x)) return "NaN";
          if (std::signbit(x)) return "-" + decimal(-x);
          if (std::isinf(x)) return "Infinity";
          char buffer[32];
          std::string digits(buffer, std::to_chars(buffer, buffer + 32, x, std::chars_format::scientific).ptr);
          if (digits[1] == 'e') digits.assign(buffer, std::to_chars(buffer, buffer + 32, x, std::chars_format::scientific, 1).ptr);
          if (std::isnormal(x) && x == std::ldexp(T(1), std::ilogb(x))) {
              // Java 17 holds a power of two to the smaller gap, the one below it, on both sides.
              long double margin = std::ldexp(static_cast<long double>(x), -std::numeric_limits<T>::digits - 1);
              for (int places = 1; places < 17 && std::fabs(std::stold(digits) - x) >= margin; places++) {
                  digits.assign(buffer, std::to_chars(buffer, buffer + 32, x, std::chars_format::scientific, places).ptr);
              }
          }
          int exponent = std::stoi(digits.substr(digits.find('e') + 1));
          digits.erase(digits.find('e')).erase(1, 1);
          if (x >= 1e7 && x < 0x1p63 && x == std::floor(x)) {
              // Java 17 gives a whole number more digits than it needs.
              int spare = static_cast<int>((std::ilogb(x) - std::numeric_limits<T>::digits - 1) * 0.30103);
              unsigned long long unit = 1;
              while (spare-- > 0) unit *= 10;
              digits = std::to_string((static_cast<unsigned long long>(x) + unit / 2) / unit * unit);
              exponent = static_cast<int>(digits.size()) - 1;
          }
          digits.erase(digits.find_last_not_of('0') + 1);
          bool plain = exponent >= -3 && exponent < 7;
          if (plain && exponent < 0) return "0." + std::string(-exponent - 1, '0') + digits;
          std::size_t whole = plain ? exponent + 1 : 1;
          if (digits.size() <= whole) digits.resize(whole + 1, '0');
          return digits.insert(whole, ".") + (plain ? "" : "E" + std::to_string(exponent));
      }
  saa::text:
    cpp: |
      #include <memory>
      #include <sstream>
      template <typename T>
      auto text(const T& value) -> decltype(std::declval<std::ostream&>() << value, std::string()) {
          if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::vector<bool>::reference>) return value ? "true" : "false";
          else if constexpr (std::is_same_v<T, char16_t>) return saa::utf8({value});
          else if constexpr (std::is_floating_point_v<T>) return saa::decimal(value);
          else if constexpr (std::is_integral_v<T>) return std::to_string(value);
          else if constexpr (std::is_null_pointer_v<T>) return "null";
          else if constexpr (std::is_convertible_v<T, std::string>) return value;
          else return (std::ostringstream() << value).str();
      }

      template <typename T>
      std::string text(const std::shared_ptr<T>& object) {
          return object ? object->toString() : "null";
      }

      template <typename T>
      std::string text(const std::vector<T>& items) {
          std::string result = "[";
          for (std::size_t at = 0; at < items.size(); at++) result += (at > 0 ? ", " : "") + text(items[at]);
          return result + "]";
      }
  saa::print:
    cpp: |
      template <typename T>
      void print(const T& value) {
          std::string line = saa::text(value) + '\n';
          if (line.find('\xED') != std::string::npos) {
              // Halves of a character are joined, and one that stays alone shows as a question mark.
              line = saa::utf8(saa::units(line));
              for (std::size_t at = 0; (at = line.find('\xED', at)) != std::string::npos; at++) {
                  if (line[at + 1] & 0x20) line.replace(at, 3, "?");
              }
          }
          std::cout << line;
      }
  saa::isEmpty:
    cpp: |
      inline bool isEmpty(const std::string& text) {
          return text.empty();
      }
  saa::length:
    cpp: |
      inline int length(const std::string& text) {
          int count = 0;
          for (unsigned char byte : text) count += ((byte & 0xC0) != 0x80) + (byte >= 0xF0);
          return count;
      }
  saa::charAt:
    cpp: |
      inline char16_t charAt(const std::string& text, int position) {
          unsigned char seen = 0;
          for (std::size_t at = 0; at <= static_cast<std::size_t>(position) && at < text.size(); at++) seen |= text[at];
          return seen < 0x80 ? text.at(position) : saa::units(text).at(position);
      }
  saa::substring:
    cpp: |
      inline std::string substring(const std::string& text, int from, int to) {
          std::u16string units = saa::units(text);
          if (from < 0 || from > to || to > static_cast<int>(units.size())) throw std::out_of_range("no such part of the string");
          return saa::utf8(units.substr(from, to - from));
      }
  saa::rest:
    cpp: |
      inline std::string rest(const std::string& text, int from) {
          return saa::substring(text, from, saa::length(text));
      }
  saa::find:
    cpp: |
      inline int find(const std::string& text, const std::string& part) {
          return static_cast<int>(saa::units(text).find(saa::units(part)));
      }

      inline int find(const std::string& text, char16_t unit) {
          return static_cast<int>(saa::units(text).find(unit));
      }
  saa::startsWith:
    cpp: |
      inline bool startsWith(const std::string& text, const std::string& part) {
          return text.compare(0, part.size(), part) == 0;
      }
  saa::endsWith:
    cpp: |
      inline bool endsWith(const std::string& text, const std::string& part) {
          return text.size() >= part.size() && text.compare(text.size() - part.size(), part.size(), part) == 0;
      }
  saa::trim:
    cpp: |
      inline std::string trim(const std::string& text) {
          std::size_t from = 0, to = text.size();
          while (from < to && static_cast<unsigned char>(text[from]) <= ' ') from++;
          while (from < to && static_cast<unsigned char>(text[to - 1]) <= ' ') to--;
          return text.substr(from, to - from);
      }
  saa::parseInt:
    cpp: |
      #include <charconv>
      inline int parseInt(const std::string& text) {
          const char* end = text.data() + text.size();
          int value = 0;
          auto [stop, error] = std::from_chars(text.data() + (text[0] == '+' && text[1] != '-'), end, value);
          if (stop != end || error != std::errc()) throw std::invalid_argument("For input string: \"" + text + "\"");
          return value;
      }
  saa::parseDouble:
    cpp: |
      #include <cstdlib>
      inline double parseDouble(const std::string& text) {
          std::string number = saa::trim(text);
          char* stop = nullptr;
          double value = std::strtod(number.c_str(), &stop);
          std::string bare = number.substr(number[0] == '+' || number[0] == '-'), rest = stop;
          bool digits = stop != number.c_str() && bare[0] <= '9' && (rest.empty() || (rest.size() == 1 && rest.find_first_of("fFdD") == 0));
          if (!digits && bare != "NaN" && bare != "Infinity") throw std::invalid_argument("For input string: \"" + text + "\"");
          return value;
      }
  saa::compare:
    cpp: |
      inline int compare(const std::string& left, const std::string& right) {
          std::u16string a = saa::units(left), b = saa::units(right);
          for (std::size_t at = 0; at < a.size() && at < b.size(); at++) {
              if (a[at] != b[at]) return a[at] - b[at];
          }
          return static_cast<int>(a.size()) - static_cast<int>(b.size());
      }
  saa::equal:
    cpp: |
      #include <cmath>
      // As an item, NaN equals itself, and 0.0 is not -0.0.
      template <typename T>
      bool equal(const T& a, const T& b) {
          if constexpr (std::is_floating_point_v<T>) return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
          else return a == b;
      }

      template <typename T>
      bool equal(const std::vector<T>& a, const std::vector<T>& b) {
          std::size_t at = 0;
          while (at < a.size() && at < b.size() && saa::equal(a[at], b[at])) at++;
          return at == a.size() && at == b.size();
      }
  saa::indexOf:
    cpp: |
      template <typename T>
      int indexOf(const std::vector<T>& items, const typename std::vector<T>::value_type& item) {
          for (std::size_t at = 0; at < items.size(); at++) {
              if (saa::equal(items[at], item)) return static_cast<int>(at);
          }
          return -1;
      }
  saa::removeAt:
    cpp: |
      template <typename T>
      T removeAt(std::vector<T>& items, int position) {
          T item = std::move(items.at(position));
          items.erase(items.begin() + position);
          return item;
      }
  saa::sort:
    cpp: |
      #include <algorithm>
      #include <cmath>
      template <typename T>
      void sort(std::vector<T>& items) {
          std::sort(items.begin(), items.end(), [](const T& a, const T& b) {
              if constexpr (std::is_same_v<T, std::string>) return saa::compare(a, b) < 0;
              else if constexpr (!std::is_floating_point_v<T>) return a < b;
              else return std::isnan(b) ? !std::isnan(a) : a == b ? std::signbit(a) > std::signbit(b) : a < b;
          });
      }
  saa::copy:
    cpp: |
      template <typename T>
      T copy(T items) {
          return items;
      }
  saa::range:
    cpp: |
      inline std::vector<int> range(int from, int to) {
          std::vector<int> numbers;
          for (int number = from; number < to; number++) numbers.push_back(number);
          return numbers;
      }
  saa::count:
    cpp: |
      inline std::size_t count(int size) {
          if (size < 0) throw std::invalid_argument("an array cannot have " + std::to_string(size) + " items");
          return static_cast<std::size_t>(size);
      }
  saa::temporary:
    cpp: |
      template <typename T>
      T& temporary(T&& value) {
          return value;
      }
  saa::Watched:
    cpp: |
      // A list in a loop that may change it. Going on after its size has changed is an error.
      template <typename List>
      struct Watched {
          List items;
          std::size_t size = items.size();

          struct Cursor {
              Watched& list;
              std::size_t at;

              bool operator!=(const Cursor&) const { return at != list.items.size(); }
              void operator++() { at++; }
              decltype(auto) operator*() const {
                  if (list.items.size() != list.size) throw std::runtime_error("the list was changed in a loop over it");
                  return list.items[at];
              }
          };

          explicit Watched(List list) : items(static_cast<List&&>(list)) {}
          Cursor begin() { return {*this, 0}; }
          Cursor end() { return {*this, size}; }
      };

      template <typename List>
      Watched(List&&) -> Watched<List>;
  saa::parallel:
    cpp: |
      #include <future>
      template <typename... Branches>
      void parallel(Branches... branches) {
          std::future<void> running[] = {std::async(std::launch::async, branches)...};
          for (auto& branch : running) branch.wait();
          for (auto& branch : running) branch.get();
      }
  saa::Enum:
    cpp: |
      #include <ostream>
      template <typename T>
      class Enum {
      public:
          std::string name() const { return constantName; }
          std::string toString() const { return constantName; }
          int ordinal() const { return constantNumber; }
          int compareTo(const T& other) const { return constantNumber - other.Enum::constantNumber; }

          static T valueOf(const std::string& name) {
              for (const T& constant : T::values()) {
                  if (constant.Enum::constantName == name) return constant;
              }
              throw std::invalid_argument("No enum constant " + name);
          }

          // One that was given no constant is null.
          Enum() = default;
          friend bool operator==(const Enum& a, std::nullptr_t) { return a.constantNumber < 0; }
          friend bool operator!=(const Enum& a, std::nullptr_t) { return a.constantNumber >= 0; }
          friend bool operator==(const Enum& a, const Enum& b) { return a.constantNumber == b.constantNumber; }
          friend bool operator!=(const Enum& a, const Enum& b) { return a.constantNumber != b.constantNumber; }
          friend bool operator<(const Enum& a, const Enum& b) { return a.constantNumber < b.constantNumber; }
          friend std::ostream& operator<<(std::ostream& out, const T& constant) { return out << constant.toString(); }

      protected:
          static T named(T constant, const char* name, int number) {
              constant.Enum::constantName = name;
              constant.Enum::constantNumber = number;
              return constant;
          }

      private:
          const char* constantName = "null";
          int constantNumber = -1;
      };
  saa::run:
    cpp: |
      template <typename Main>
      int run(Main program) {
          try {
              program();
              return 0;
          } catch (const std::exception& error) {
              std::cerr << error.what() << '\n';
              return 1;
          }
      }
  saa::join:
    cpp: |
      inline std::string join(std::initializer_list<std::string> parts) {
          std::string whole;
          for (const std::string& part : parts) whole += part;
          return whole;
      }
