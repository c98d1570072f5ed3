"""Two people, two shared devices and a poor connection, against the real service."""

from dataclasses import dataclass, field, replace

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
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

devices, names, passwords = st.sampled_from((0, 1)), st.sampled_from(NAMES), st.sampled_from(PASSWORDS)
# What happens to a form's requests, one after another. Any that is left over hangs.
fates = st.sampled_from(
    [
        ["works"] * 6,
        ["works"] * 6,
        ["repeats"] * 6,
        ["works", "loses", "works"],
        ["works", "loses", "down"],
        ["works", "loses", "loses"],
        ["works", "delays", "down"],
        ["works", "delays", "works"],
        ["works", "holds"],
        ["works"],
    ]
)


@dataclass(eq=False)
class Place:
    """A device, and the form that is open on it."""

    device: Device
    form: object = None
    held: list = field(default_factory=list)  # answers that the service has given, and that have not arrived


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

    @initialize(existing=st.sets(names))
    def some_have_accounts(self, existing):
        for name in sorted(existing):
            self.codes[name] = Caller(self.service).sign_up(name, PASSWORDS[0]).code

    def who(self, place):
        session = place.device.account.session
        return session.account if session else place

    def accounts(self):
        return {row.id: row for row in self.service.rows(tables.accounts)}

    def password_of(self, name):
        row = next((row for row in self.accounts().values() if row.name == name), None)
        return next((one for one in PASSWORDS if row and credentials.is_password(one, row.password_hash)), PASSWORDS[0])

    # Forms

    @rule(at=devices, name=names, password=passwords, move=st.booleans(), choice=st.integers(0, 5), fate=fates)
    def fill_in_a_form(self, at, name, password, move, choice, fate):
        place = self.places[at]
        if session := place.device.account.session:
            known = self.password_of(session.name)
            changing = ChangePassword(known, password)
            forms = [changing, changing, changing, ReplaceCode(known), SignOutEverywhere(), Delete(known, move)]
        else:
            entering, new = SignIn(name, self.password_of(name), move), SignUp(name, password, bring=move)
            forms = [
                entering,
                entering,
                new,
                new,
                Recover(name, self.codes[name], password, move),
                SignIn(name, password),
            ]
        self.press(place, forms[choice], fate)

    @precondition(lambda self: any(place.form for place in self.places))
    @rule(password=st.none() | passwords, fate=fates)
    def send_the_form_again(self, password, fate):
        """With the same values, or with another password or another answer about the games."""
        place = next(place for place in self.places if place.form)
        form = place.form
        if password:
            match form:
                case SignUp():
                    form = replace(form, password=password)
                case SignIn():
                    other = NAMES[form.name == NAMES[0]]
                    form = SignIn(other, self.password_of(other), form.bring)
                case Recover() | ChangePassword():
                    form = replace(form, new_password=password)
                case Delete():
                    form = replace(form, keep=not form.keep)
        self.press(place, form, fate)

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

    @rule(at=devices, keep=st.booleans())
    def sign_out_or_decide_about_a_deleted_account(self, at, keep):
        place = self.places[at]
        account, place.form = place.device.account, None
        account.abandon()
        if isinstance(state := account.state, Deleted):
            account.close_deleted(keep=keep)
            self.close_account(place, state.account, keep)
        else:
            account.sign_out()

    # The network and the service

    @rule(at=devices, network=st.sampled_from([*NETWORKS, "delays", "holds"]), count=st.integers(1, 5))
    def time_passes(self, at, network, count):
        place = self.places[at]
        for name in list(place.device.timers):
            if timer := place.device.timers.pop(name, None):
                timer[1]()
        for _ in range(count):
            if place.device.out:
                self.carry(place, 0, network)

    @precondition(lambda self: self.late or any(place.held for place in self.places))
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
    # Shrinking a failure takes many minutes, and forty steps can be read as they are.
    chosen = settings(
        seeded,
        max_examples=20,
        stateful_step_count=40,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Family(service), settings=chosen)
