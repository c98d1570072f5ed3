"""Two people, two shared devices and a poor connection, against the real service."""

import random
from dataclasses import dataclass, field, replace

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from spider.history.belongings import ITEM_KINDS, Item
from spider.history.storage.store import Store
from spider.online.changes import (
    ChangePassword,
    Delete,
    Done,
    Entering,
    Recover,
    ReplaceCode,
    SignIn,
    SignOutEverywhere,
    SignUp,
)
from spider.online.state import Deleted, stored_accounts
from spider.server import credentials, tables
from spider.server.limits import Limits
from tests.online.device import Device, down, failing, losing_replies, repeating, working
from tests.rules.games import seeded
from tests.server.callers import Caller

NAMES = ("Ada", "Bob")
PASSWORDS = ("the first password", "the second password", "the third password")
NETWORKS = {"works": working, "down": down, "loses": losing_replies, "repeats": repeating, "fails": failing("sync")}

# What happens to a form's requests, one after another. Any that is left over hangs.
FATES = [
    ["works"] * 6,
    ["works"] * 6,
    ["repeats"] * 6,
    ["works", "loses", "works"],
    ["works", "loses", "down"],
    ["works", "loses", "loses"],
    ["works", "delays", "down"],
    ["works", "delays", "works"],
    ["works", "holds"],
    ["works", "holds"],
    ["works"],
]

devices = st.sampled_from((0, 1))


@dataclass(eq=False)
class Place:
    """A device, and the form that is open on it."""

    device: Device
    form: object = None
    held: list = field(default_factory=list)  # answers that the service has given, and that have not arrived


def after(one, among):
    return among[(among.index(one) + 1) % len(among)]


def belongings(store):
    return {record.id for record in store.records()} | {item.write() for item in store.items.all()}


class Family(RuleBasedStateMachine):
    """`owned` says whose each thing is: an account's, by its ID, or a device's guest's."""

    def __init__(self, service):
        super().__init__()
        self.service = service.reset()
        self.places = [Place(Device(service)), Place(Device(service))]
        self.owned = {place: set() for place in self.places}
        self.signed_in = dict.fromkeys(self.places)  # the account that a form last let in
        self.codes, self.late, self.played = dict.fromkeys(NAMES, ""), [], 0
        self.secrets_ever = {}

    @initialize(seed=st.integers(0, 2**32))
    def some_have_accounts(self, seed):
        # Hypothesis chooses the steps. Their details are drawn evenly, or a lost answer would seldom come up.
        self.chance = random.Random(seed)
        for name in NAMES[: self.chance.randint(0, 2)]:
            self.codes[name] = Caller(self.service).sign_up(name, PASSWORDS[0]).code
            if self.chance.random() < 0.5:  # or few runs would last until somebody signs out
                place = self.places[NAMES.index(name)]
                self.press(place, SignIn(name, PASSWORDS[0]), FATES[0])

    def who(self, place):
        session = place.device.account.session
        return session.account if session else place

    def accounts(self):
        return {row.id: row for row in self.service.rows(tables.accounts)}

    def password_of(self, name):
        row = next((row for row in self.accounts().values() if row.name == name), None)
        return next((one for one in PASSWORDS if row and credentials.is_password(one, row.password_hash)), PASSWORDS[0])

    # Forms

    @rule(at=devices)
    def use_forms(self, at):
        """While a form stays open, the person sends it again, changes it, or gives up."""
        place = self.places[at]
        for _ in range(3):
            if not place.form:
                self.press(place, self.some_form(place), self.chance.choice(FATES))
            elif (reaction := self.chance.choice(["again", "other values", "leave"])) == "leave":
                self.walk_away(at, reload=self.chance.random() < 0.3)
                self.time_passes(at)
                self.what_was_delayed_arrives()
            else:
                form = place.form if reaction == "again" else self.with_other_values(place.form)
                self.press(place, form, self.chance.choice(FATES[:3]))
            self.only_a_form_signs_anybody_in()

    def some_form(self, place):
        name, password, move = self.chance.choice(NAMES), self.chance.choice(PASSWORDS), self.chance.random() < 0.5
        if session := place.device.account.session:
            known = self.password_of(session.name)
            changing = ChangePassword(known, password)
            return self.chance.choice(
                [changing, changing, ReplaceCode(known), SignOutEverywhere(), Delete(known, move)]
            )
        if name not in {row.name for row in self.accounts().values()}:
            return SignUp(name, password, bring=move)
        entering, recovering = (
            SignIn(name, self.password_of(name), move),
            Recover(name, self.codes[name], password, move),
        )
        return self.chance.choice(
            [entering, entering, entering, recovering, SignIn(name, password), SignUp(name, password)]
        )

    def with_other_values(self, form):
        match form:
            case SignUp():
                return replace(form, password=after(form.password, PASSWORDS))
            case SignIn():
                return SignIn(after(form.name, NAMES), self.password_of(after(form.name, NAMES)), form.bring)
            case Recover() | ChangePassword():
                return replace(form, new_password=after(form.new_password, PASSWORDS))
            case Delete():
                return replace(form, keep=not form.keep)
        return form

    def press(self, place, form, fate):
        place.form, before = form, self.who(place)
        place.device.account.submit(form, lambda outcome: self.answered(place, form, before, outcome))
        for network in fate:
            if place.device.out:
                self.carry(place, -1, network)

    def answered(self, place, form, before, outcome):
        assert place.form == form, "An answer came to a form that is no longer open with these values."
        if not isinstance(outcome, Done):
            return
        place.form = None
        if isinstance(form, Entering):
            assert place.device.account.session.name == form.name
            self.signed_in[place] = self.who(place)
            if form.bring:
                self.give(place, self.who(place))
        elif isinstance(form, Delete):
            assert before not in self.accounts()
            self.close_account(place, before, form.keep)
        account = self.who(place)
        if outcome.recovery_code:
            self.codes[place.device.account.session.name] = outcome.recovery_code
        # Somebody may have changed the account again since, so it is enough that this was true of it at some time.
        history = self.secrets_ever.get(account, set())
        if isinstance(form, SignUp | Recover | ChangePassword):
            typed = form.password if isinstance(form, SignUp) else form.new_password
            assert any(credentials.is_password(typed, password) for password, _ in history)
        if outcome.recovery_code:
            assert credentials.recovery_digest(outcome.recovery_code) in {code for _, code in history}

    def give(self, owner, heir):
        self.owned.setdefault(heir, set()).update(self.owned[owner])
        self.owned[owner] = set()

    def close_account(self, place, account, keep):
        """The other device may still hold the deleted account's games, and keep them too."""
        if keep:
            self.owned[place] |= self.owned.get(account, set()) & belongings(place.device.store)

    @rule(at=devices, reload=st.booleans())
    def walk_away(self, at, reload):
        place = self.places[at]
        place.form = None
        if reload:
            self.late += [request for request, _ in place.device.out]
            place.held.clear()
            place.device.reload().account.wake()
        else:
            place.device.account.abandon()

    # The rest of what people do

    @rule(at=devices)
    def play(self, at):
        place = self.places[at]
        self.played += 1
        game = place.device.play("D U", f"spider1-{self.played}")
        self.owned.setdefault(self.who(place), set()).add(game.id)

    @rule(at=devices, kind=st.sampled_from(ITEM_KINDS))
    def gain_an_item(self, at, kind):
        place = self.places[at]
        self.played += 1
        place.device.store.items.add(kind, str(self.played))
        self.owned.setdefault(self.who(place), set()).add(Item(kind, str(self.played)).write())

    @rule(at=devices)
    def play_and_hand_the_device_on(self, at):
        place, keep = self.places[at], self.chance.random() < 0.5
        if self.chance.random() < 0.5:
            self.play(at)
        else:
            self.gain_an_item(at, self.chance.choice(ITEM_KINDS))
        account, place.form = place.device.account, None
        account.abandon()
        if account.session and self.chance.random() < 0.4:
            self.a_third_device_signs_out_everywhere(account.session.name)
        self.the_service_fills_up_or_has_room_again(full=self.chance.random() < 0.3)
        if isinstance(state := account.state, Deleted):
            account.close_deleted(keep=keep)
            self.close_account(place, state.account, keep)
        else:
            account.sign_out()
        self.time_passes(at)
        self.service.configure()

    def a_third_device_signs_out_everywhere(self, name):
        """The token then ends before this device has sent what it holds."""
        self.service.configure()
        if name in {row.name for row in self.accounts().values()}:
            Caller(self.service).sign_in(name, self.password_of(name)).post("account/sign-out-everywhere")

    # The network and the service

    @rule(at=devices)
    def time_passes(self, at):
        place, network = self.places[at], self.chance.choice([*NETWORKS, "works", "fails", "delays", "holds"])
        for name in list(place.device.timers):
            if timer := place.device.timers.pop(name, None):
                timer[1]()
        for _ in range(8):
            if place.device.out:
                self.carry(place, 0, network)

    @rule()
    def what_was_delayed_arrives(self):
        while self.late:
            self.ask(self.late.pop())
        for place in self.places:
            while place.held:
                replied, answer = place.held.pop()
                replied(*answer)

    @rule(full=st.booleans())
    def the_service_fills_up_or_has_room_again(self, full):
        if full:
            self.service.configure(limits=Limits(database_bytes=1))
        else:
            self.service.configure()

    def carry(self, place, at, network):
        request, replied = place.device.out.pop(at)
        if network == "delays":
            self.late.append(request)
            replied(*down(request, None))
        elif network == "holds":
            place.held.append((replied, self.ask(request)))
        else:
            replied(*NETWORKS[network](request, lambda: self.ask(request)))

    def ask(self, request):
        answer = self.places[0].device.ask(request)
        for row in self.accounts().values():
            self.secrets_ever.setdefault(row.id, set()).add((row.password_hash, row.recovery_hash))
        return answer

    # What must always hold

    def on_the_service(self):
        held = {account: set() for account in self.accounts()}
        for row in self.service.rows(tables.games):
            held[row.account].add(row.id)
        for row in self.service.rows(tables.items):
            held[row.account].add(row.text)
        return held

    @invariant()
    def only_a_form_signs_anybody_in(self):
        for place in self.places:
            assert self.who(place) in (place, self.signed_in[place])

    @invariant()
    def nobody_sees_gains_or_loses_anything(self):
        kept = self.on_the_service()
        for place in self.places:
            saves = place.device.store.saves
            assert belongings(Store(saves)) == self.owned[place]
            assert belongings(place.device.store) <= self.owned.get(self.who(place), set())
            for account in stored_accounts(saves) & kept.keys():
                kept[account] |= belongings(Store(saves, account))
        for account, things in kept.items():
            assert things == self.owned.get(account, set())

    def teardown(self):
        """Once the connection is good and each has signed in and out again, the service has everything."""
        self.service.configure()
        for place in self.places:
            device = place.device.reload().start()
            for row in self.accounts().values():
                device.sign_out()
                device.sign_in(row.name, bring=False, password=self.password_of(row.name))
            device.sign_out()
            assert not stored_accounts(device.store.saves) & self.accounts().keys()
        for account, things in self.on_the_service().items():
            assert things == self.owned.get(account, set())


def test_a_family_on_a_poor_connection(service):
    # Shrinking a failure takes many minutes, and so few steps can be read as they are.
    chosen = settings(
        seeded,
        max_examples=30,
        stateful_step_count=25,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Family(service), settings=chosen)
