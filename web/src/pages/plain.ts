// The licences and a broken game's page: text, and a way back that any device can take.
import { steerPage } from "../input/browsing";

steerPage();
