// Variables of the kinds that C++ adds.
#include "loop.h"

#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct Entity {
    virtual ~Entity() = default;
    int id = 1;
    float x = 0;
};

struct Named {
    std::string name;
};

struct Hero : Entity, Named {
    enum class Pose : unsigned char { Standing, Jumping };
    static int count;
    int id = 2;
    Pose pose = Pose::Standing;
    std::array<int, 2> keys{};
    std::atomic<bool> is_ready{false};
    std::map<int, int> bag;
    std::unique_ptr<Entity> pet;

  private:
    int secret = 42;
};

struct Shot {
    int age;
    std::pair<int, int> at;
};

struct Stat {
    int value = 1;
};
struct Health : Stat {
};
struct Mana : Stat {
};

template <class T> struct Part {
    T value = 2;
    static T total;
};
template <class T> T Part<T>::total;

struct Wizard : Health, Mana, Part<unsigned short>, std::vector<int> {
    int count = 0;
};

static void release(Entity *entity)
{
    delete entity;
}

namespace
{
struct Singleton {
    static int &get()
    {
        static int instance;
        return instance;
    }
};
} // namespace

Wizard wizard;
std::unique_ptr<Entity, void (*)(Entity *)> owned(new Entity, release);
std::string binary;
int Hero::count;
Hero hero;
std::vector<Shot> shots;
std::vector<std::vector<int>> grid;
std::unique_ptr<Hero> rival;
std::shared_ptr<Entity> shared;
std::string names[2];

namespace world
{
int level;
namespace inner
{
int depth;
}
} // namespace world

namespace menu
{
int level;
}

namespace
{
int hidden;
}

static void step(int frame)
{
    hero.x = static_cast<float>(frame);
    hero.name = has_bug("string", frame) ? "another name, too long to be kept in place" : "Ada";
    hero.pose = has_bug("pose", frame) ? Hero::Pose::Jumping : Hero::Pose::Standing;
    hero.keys[1] = frame;
    hero.is_ready = frame > 2;
    hero.bag[frame] = frame;
    Hero::count = frame;
    shots.push_back({frame + has_bug("vector", frame), {frame, -frame}});
    grid.assign(2, std::vector<int>(2, frame));
    grid[1][1] += has_bug("grid", frame);
    if (frame == 5) {
        rival.reset(new Hero);
        rival->pet.reset(new Entity);
        shared = std::make_shared<Entity>();
    }
    names[1] = "second";
    world::level = 3;
    world::inner::depth = 4;
    menu::level = 5;
    wizard.Mana::value = 1 + has_bug("base", frame);
    wizard.count = has_bug("count", frame);
    Part<unsigned short>::total = 6;
    binary = std::string("a\0b", 3) + (has_bug("binary", frame) ? 'c' : 'd');
    hidden += 2;
    if (hidden + ++Singleton::get() < 0)
        abort();
}

int main()
{
    return run_loop(step);
}
