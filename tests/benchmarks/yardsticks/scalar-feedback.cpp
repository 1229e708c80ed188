// Usage: scalar-feedback ANSWERS GUESSES
// Marks every five-letter guess against every answer in the plain way. Its run time on the original
// game's 2,315 answers and 12,972 guesses is the unit "S" in which the coach's speed is stated.
#include <array>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

static std::vector<std::string> readWords(const char *path)
{
    std::ifstream file(path);
    std::vector<std::string> words;
    for (std::string word; file >> word;)
        words.push_back(word);
    return words;
}

static int feedback(const std::string &secret, const std::string &guess)
{
    std::array<std::uint8_t, 32> unmatched{};
    for (int i = 0; i < 5; ++i)
        unmatched[secret[i] & 31] += secret[i] != guess[i];
    int pattern = 0;
    for (int i = 0; i < 5; ++i) {
        pattern *= 3;
        if (secret[i] == guess[i]) {
            pattern += 2;
        } else if (unmatched[guess[i] & 31] > 0) {
            --unmatched[guess[i] & 31];
            pattern += 1;
        }
    }
    return pattern;
}

int main(int argc, char *argv[])
{
    if (argc != 3)
        return 2;
    const auto answers = readWords(argv[1]);
    std::uint64_t checksum = 0;
    for (const auto &guess : readWords(argv[2]))
        for (const auto &secret : answers)
            checksum += feedback(secret, guess);
    std::printf("%llu\n", static_cast<unsigned long long>(checksum));
}
